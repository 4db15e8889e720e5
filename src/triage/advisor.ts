import pLimit from "p-limit";
import type { Advice, Upstream } from "../core/advice.js";
import { groupBy, unique, zip } from "../core/collections.js";
import type { RunEvent } from "../core/event.js";
import type { Host } from "../core/host.js";
import type { Linter } from "../linter/linter.js";
import { findRule, type Rule } from "../linter/rules.js";
import type { Models } from "../services/models/models.js";
import type { Trackers } from "../services/search/trackers.js";
import type { Exhibit } from "./exhibit.js";
import { explain, grade, markDuplicates } from "./opinions.js";

export interface Advisers {
  models?: Models;
  trackers?: Trackers;
  /** Whether evidence from the user's own files may leave this machine. */
  sendCode: boolean;
}

/** So that the worst case of one call fits the grading share of a default hunt. */
const GRADED_TOGETHER = { cases: 4, length: 2600 };
/** Of the budget, what grades may use, so that the best findings are explained and searched too. */
const GRADING_SHARE = 0.5;
const MAX_LOOKED_UP = 10;
const CALLS_AT_ONCE = 3;

interface Case {
  exhibit: Exhibit;
  rule: Rule;
  /** Absent where none is on, or may see the evidence. */
  models?: Models;
}

/** Grades, explains and looks up exhibits, which come best first. It only emits advice, and changes no finding. */
export async function advise(
  { models, trackers, sendCode }: Advisers,
  linter: Linter,
  exhibits: Exhibit[],
  host: Host & { emit: (event: RunEvent) => void },
): Promise<void> {
  if ((!models && !trackers) || exhibits.length === 0 || host.signal.aborted) return;
  const rules = await linter.rules();
  const cases = exhibits.flatMap((exhibit): Case | [] => {
    const rule = findRule(rules, exhibit.rule);
    return rule ? { exhibit, rule, models: exhibit.isPrivate && !sendCode ? undefined : models } : [];
  });
  const tell = ({ exhibit: { id, program, isPrivate } }: Case, advice: Advice) =>
    host.emit({ type: "advised", id, program, isPrivate, advice });
  const shareable = cases.filter((it) => it.models);
  if (models && shareable.length < cases.length)
    host.note("Findings from your own files are not shown to a model; --send-code allows that.");

  if (models && shareable.length > 0) {
    host.emit({ type: "stage", stage: "grading" });
    const grader = models.share(GRADING_SHARE);
    const batches = [...groupBy(shareable, ({ rule }) => rule)].flatMap(([rule, ofRule]) =>
      batchesOf(ofRule).map((batch) => ({ rule, batch })),
    );
    const place = ({ batch }: (typeof batches)[number]) => shareable.indexOf(batch[0] as Case);
    // One at a time, so that the budget never goes to a worse finding first.
    for (const { rule, batch } of batches.sort((a, b) => place(a) - place(b))) {
      const grades = await grade(
        grader,
        rule,
        batch.map(({ exhibit }) => exhibit),
      );
      for (const [it, grade] of zip(batch, grades)) if (grade) tell(it, { grade });
    }
  }

  host.emit({ type: "stage", stage: trackers ? "searching upstream" : "explaining" });
  try {
    await pLimit(CALLS_AT_ONCE).map(cases.slice(0, MAX_LOOKED_UP), async (it) => {
      const explained = it.models && (await explain(it.models, it.rule, it.exhibit));
      if (explained) tell(it, { draft: explained.draft });
      if (trackers) tell(it, { upstream: await lookUp(trackers, linter, it, explained?.query) });
    });
  } catch (error) {
    if (!host.signal.aborted) throw error;
  }
  const because = `a run looks up only its best ${MAX_LOOKED_UP} findings`;
  if (trackers) for (const it of cases.slice(MAX_LOOKED_UP)) tell(it, { upstream: { state: "unsearched", because } });
}

function batchesOf(cases: Case[]): Case[][] {
  const batches: Case[][] = [];
  for (const it of cases) {
    const grown = [...(batches.at(-1) ?? []), it];
    const length = grown.reduce((sum, { exhibit }) => sum + exhibit.evidence.length, 0);
    const fits = grown.length > 1 && grown.length <= GRADED_TOGETHER.cases && length <= GRADED_TOGETHER.length;
    if (fits) batches.at(-1)?.push(it);
    else batches.push([it]);
  }
  return batches;
}

/** The rule's names, without the group that reports seldom spell out. They hold nothing of the user's. */
const templateFor = ({ id, name }: Rule) =>
  unique([id.split("/").at(-1), name].filter(Boolean)).map((it) => `${it} fix`);

async function lookUp(trackers: Trackers, { spec }: Linter, it: Case, written?: string): Promise<Upstream> {
  if (!spec.tracker) return { state: "unsearched", because: `the spec of ${spec.id} names no tracker` };
  const template = templateFor(it.rule);
  // The template stays, so that a model's poor query cannot turn a known bug into "searched, none".
  const found = await trackers.search(spec.tracker, written ? [written, ...template.slice(0, 1)] : template);
  if (found.state !== "matches" || !it.models) return found;
  return { ...found, matches: await markDuplicates(it.models, it.exhibit, found.matches) };
}
