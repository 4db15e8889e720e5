import type { Grade } from "../core/advice.js";
import type { Call } from "../core/budget.js";
import { groupBy } from "../core/collections.js";
import type { RunEvent } from "../core/event.js";
import { type Finding, RANKS } from "../core/finding.js";
import { releaseName } from "../core/version.js";
import { openTool } from "../hunt/open.js";
import { type Context, openServices, type ServiceOptions } from "../jobs/services.js";
import { withStore } from "../jobs/store.js";
import { findRule } from "../linter/rules.js";
import { jsonDocument } from "../report/json.js";
import { spendOf, spendWords } from "../report/spend.js";
import { visible } from "../report/visible.js";
import type { Models } from "../services/models/models.js";
import { type Labelled, labelledFindings, type Score, scoreOf } from "../triage/evaluation.js";
import { exhibitOf } from "../triage/exhibit.js";
import { grade } from "../triage/opinions.js";
import { identified } from "../triage/written.js";
import { alignedLines } from "./columns.js";
import { interruptible } from "./interrupt.js";

/** The usual budget would stop halfway. */
const EVALUATION_BUDGET = 0.25;

/** Grades as a hunt does: a rule's findings together, against the docs of the release that made them. */
async function gradeAll(models: Models, labelled: Labelled[], context: Context): Promise<Map<Labelled, Grade>> {
  const grades = new Map<Labelled, Grade>();
  for (const [tool, ofTool] of groupBy(labelled, ({ finding }) => releaseName(finding.tool))) {
    context.note(`Grading ${ofTool.length} findings of ${tool}`);
    const rules = await (await openTool({ tool }, context)).linter.rules();
    for (const [rule, ofRule] of groupBy(ofTool, ({ finding }) => findRule(rules, finding.rule))) {
      const given = rule
        ? await grade(
            models,
            rule,
            ofRule.map(({ finding }) => exhibitOf(finding)),
          )
        : [];
      for (const [index, it] of ofRule.entries()) if (given[index]) grades.set(it, given[index]);
    }
  }
  return grades;
}

const percent = ({ right, of }: Score) => `${right} of ${of} (${Math.round((100 * right) / of)}%)`;

const matrix = (title: string, score: Score) =>
  `${visible(title)}: ${percent(score)}\n${alignedLines([
    ["  label \\ answer", ...RANKS],
    ...RANKS.map((label) => [`  ${label}`, ...Object.values(score.confusion[label]).map(String)]),
  ])}`;

/** `fixhunt judge-eval`: measures the grader and the model-free rank. Exit 3 where the grader left some out. */
export const judgeEval = (options: ServiceOptions & { json?: boolean }): Promise<number> =>
  interruptible(({ signal, note }) =>
    withStore(async (store) => {
      const calls: Call[] = [];
      const emit = (event: RunEvent) => {
        if (event.type === "note") note(event.text);
        if (event.type !== "call") return;
        store.ledger.add(event.call);
        calls.push(event.call);
      };
      const context = await openServices({ budget: EVALUATION_BUDGET, ...options, search: false }, { signal, emit });
      const { models } = context;
      const labelled = labelledFindings();
      const grades = models ? await gradeAll(models, labelled, context) : new Map<Labelled, Grade>();
      const answered = labelled.filter((it) => grades.has(it));
      const grader =
        models && answered.length > 0
          ? { model: models.idOf("grader"), ...scoreOf(answered, (it) => (grades.get(it) as Grade).rank) }
          : null;
      const ranked = await identified(labelled.map(({ finding }) => finding));
      const rank = scoreOf(labelled, (it) => (ranked[labelled.indexOf(it)] as Finding).rank);
      const always = RANKS.map((guess) => ({ guess, ...scoreOf(labelled, () => guess) }));
      const spend = spendOf(calls);
      const left = labelled.length - answered.length;
      const blocks = [
        `${labelled.length} model-labelled findings\n`,
        grader ? matrix(`Grader ${grader.model}`, grader) : "The grader was not run, so it has no figure.\n",
        grader && left > 0 && `${left} findings got no grade, so that figure cannot be compared with those below.\n`,
        !models && options.model !== false && "NEBIUS_API_KEY turns it on.\n",
        matrix("Model-free rank", rank),
        always.map((score) => `Always ${score.guess}: ${percent(score)}\n`).join(""),
        calls.length > 0 && `${spendWords(spend)}\n`,
      ];
      const document = { findings: labelled.length, grader, rank, always, spend };
      process.stdout.write(options.json ? jsonDocument(document) : blocks.filter(Boolean).join("\n"));
      return models && left > 0 ? 3 : 0;
    }),
  );
