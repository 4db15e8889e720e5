import pLimit from "p-limit";
import { OverBudgetError } from "../core/budget.js";
import { SetupError } from "../core/errors.js";
import { NO_STATS, type RuleOutcome, type RunEvent, type Stats } from "../core/event.js";
import { CORES } from "../core/machine.js";
import type { Program } from "../core/program.js";
import { streamOf } from "../core/stream.js";
import type { Experience } from "../generate/mutator.js";
import type { UserSeeds } from "../generate/user-seeds.js";
import { chooseRules, type Rule, reasonOutOfScope } from "../linter/rules.js";
import type { Workbench } from "../oracle/subject.js";
import { shortHash } from "../triage/cause.js";
import { hunt } from "./hunt.js";
import type { Help } from "./imagination.js";
import { NoSeedsError } from "./obstacle.js";
import { subjectOf } from "./open.js";
import { Schedule, type Slice } from "./schedule.js";

export interface SweepOptions {
  /** Ids, names or globs; all fixable rules by default. */
  rules?: string[];
  secondsPerRule?: number;
  programsPerRule?: number;
  unsafe: boolean;
  seed: number;
  userSeeds: UserSeeds;
  /** What a model wrote in earlier hunts, by rule. */
  kept?: Map<string, Program[]>;
  help?: Help;
  /** Tells this sweep from others, so that only the same one is resumed. */
  key: string;
  /** The events of an interrupted run of it. */
  earlier: RunEvent[];
  signal: AbortSignal;
}

/** One more than the cores, because reducing and confirming mostly wait for a single process. */
const LANES = CORES + 1;
const LESSER_SUSPECTS = 3;
const MAX_FAILURES_IN_A_ROW = 8;

/** Hunts one rule of a sweep, passing on only what it finds. */
async function huntRule(
  workbench: Workbench,
  rule: Rule,
  slice: Slice & { experience: Experience },
  options: SweepOptions,
  emit: (event: RunEvent) => void,
) {
  const outcome: RuleOutcome = { rule: rule.id, stats: NO_STATS, obstacle: null, detail: "" };
  const foreign = reasonOutOfScope(workbench.linter.spec, rule);
  if (foreign && !options.rules?.includes(rule.id))
    return { ...outcome, obstacle: "out-of-scope", detail: foreign } as const;
  if (rule.unsafeOnly && !options.unsafe) return { ...outcome, obstacle: "unsafe-only" } as const;
  try {
    const subject = subjectOf(workbench, rule, options.unsafe);
    const { seed, signal, userSeeds, help } = options;
    const limits = {
      ...slice,
      programs: options.programsPerRule ?? Number.POSITIVE_INFINITY,
      workers: 1,
      lesserSuspects: LESSER_SUSPECTS,
    };
    const sources = { userFiles: userSeeds.for(rule), kept: options.kept?.get(rule.id), help };
    for await (const event of hunt(subject, { ...limits, ...sources, seed, signal })) {
      if (event.type === "finding" || event.type === "imagined") emit(event);
      if (event.type === "finished") outcome.stats = event.stats;
    }
    return outcome;
  } catch (error) {
    if (error instanceof NoSeedsError) return { ...outcome, obstacle: error.obstacle };
    // One rule that the linter cannot run must not cost the rest; it is listed as failed, never as clean.
    if (error instanceof SetupError || error instanceof OverBudgetError || options.signal.aborted)
      return { ...outcome, obstacle: "failed", detail: String((error as Error).message) } as const;
    throw error;
  }
}

const sum = (a: Stats, b: Stats): Stats =>
  Object.fromEntries(Object.entries(a).map(([name, value]) => [name, value + b[name as keyof Stats]])) as never;

/** Hunts every chosen rule of a linter, several at a time. An interrupted sweep does not finish, and can be resumed. */
export const sweep = (workbench: Workbench, options: SweepOptions): AsyncIterable<RunEvent> =>
  streamOf(async (emit) => {
    const { linter } = workbench;
    const catalogue = await linter.rules();
    const rules = chooseRules(catalogue, options.rules);
    emit({
      type: "started",
      command: "sweep",
      tool: linter.tool,
      rule: options.rules?.join(",") ?? "*",
      seed: options.seed,
    });
    emit({ type: "planned", key: options.key, rules: rules.map(({ id }) => id) });

    let stats = NO_STATS;
    const done = new Set<string>();
    const conclude = (outcome: RuleOutcome) => {
      done.add(outcome.rule);
      stats = sum(stats, outcome.stats);
      emit({ type: "rule", outcome });
    };
    for (const event of options.earlier) {
      if (event.type === "finding") emit(event);
      if (event.type === "rule" && event.outcome.obstacle !== "failed") conclude(event.outcome);
    }
    if (done.size > 0)
      emit({ type: "note", text: `Resuming after ${done.size} of ${rules.length} rules; --fresh starts again.` });

    // Neighbouring rules cost alike, so they are scattered to keep the schedule's estimate steady.
    const left = rules.filter(({ id }) => !done.has(id)).sort((a, b) => shortHash(a.id).localeCompare(shortHash(b.id)));
    const schedule = Schedule.for(
      { left: left.length, inLinter: chooseRules(catalogue, undefined).length },
      LANES,
      options.secondsPerRule,
    );
    const began = performance.now();
    const elapsed = () => (performance.now() - began) / 1000;
    const earlierSeconds = stats.seconds / LANES;
    const current = () => ({ ...stats, seconds: earlierSeconds + elapsed() });
    const experience: Experience = new Map();
    let failures = 0;
    await pLimit(LANES).map(left, async (rule) => {
      if (options.signal.aborted || failures >= MAX_FAILURES_IN_A_ROW) return;
      const started = elapsed();
      const slice = schedule.next(started);
      const outcome = await huntRule(workbench, rule, { ...slice, experience }, options, emit);
      if (options.signal.aborted) return;
      failures = outcome.obstacle === "failed" ? failures + 1 : 0;
      if (failures >= MAX_FAILURES_IN_A_ROW)
        throw new SetupError(`${failures} rules in a row failed. The last: ${outcome.detail}`);
      schedule.record(slice, outcome.stats.seconds, elapsed() - started);
      conclude(outcome);
      emit({ type: "progress", stats: current() });
    });
    if (!options.signal.aborted) emit({ type: "finished", stats: current() });
  });
