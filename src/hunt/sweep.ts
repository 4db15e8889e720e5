import pLimit from "p-limit";
import { OverBudgetError } from "../core/budget.js";
import { shortHash } from "../core/digest.js";
import { FixhuntError, SetupError } from "../core/errors.js";
import { NO_STATS, type RuleOutcome, type RunEvent, type Stats } from "../core/event.js";
import type { Program } from "../core/program.js";
import { streamOf } from "../core/stream.js";
import { Schedule, type Slice } from "./schedule.js";
import type { Plan, RuleOrder } from "./sweep-rule.js";

/** Whoever hunts a sweep's rules: this process, or workers. */
export interface Hunters {
  plan: Plan;
  /** How many rules they can take at a time, just now. */
  lanes: () => number;
  hunt: (order: RuleOrder, emit: (event: RunEvent) => void) => Promise<RuleOutcome>;
}

/** The hunters themselves are out of reach, so the next rule would fare no better. */
export class NoHuntersError extends SetupError {}

interface SweepOptions {
  /** The ids, names or globs that the plan was made from. */
  rules?: string[];
  secondsPerRule?: number;
  unsafe: boolean;
  seed: number;
  /** What a model wrote in earlier hunts, by rule. */
  kept: Map<string, Program[]>;
  /** Tells this sweep from others, so that only the same one is resumed. */
  key: string;
  /** The events of an interrupted run of it. */
  earlier: RunEvent[];
  signal: AbortSignal;
}

const MAX_FAILURES_IN_A_ROW = 8;

async function outcomeOf(
  hunters: Hunters,
  { id, outOfScope, unsafeOnly }: Plan["rules"][number],
  { seconds, overtime }: Slice,
  { unsafe, seed, kept, signal }: SweepOptions,
  emit: (event: RunEvent) => void,
): Promise<RuleOutcome> {
  const unhunted = { rule: id, stats: NO_STATS, detail: "" };
  if (outOfScope && !hunters.plan.named.includes(id))
    return { ...unhunted, obstacle: "out-of-scope", detail: outOfScope };
  if (unsafeOnly && !unsafe) return { ...unhunted, obstacle: "unsafe-only" };
  try {
    return await hunters.hunt({ rule: id, seconds, overtime, seed, unsafe, kept: kept.get(id) }, emit);
  } catch (error) {
    // One rule that the linter cannot run must not cost the rest; it is listed as failed, never as clean.
    const isRulesOwn =
      error instanceof FixhuntError && !(error instanceof NoHuntersError || error instanceof OverBudgetError);
    if (!isRulesOwn && !signal.aborted) throw error;
    return { ...unhunted, obstacle: "failed", detail: String((error as Error).message) };
  }
}

const sum = (a: Stats, b: Stats): Stats =>
  Object.fromEntries(Object.entries(a).map(([name, value]) => [name, value + b[name as keyof Stats]])) as never;

/** Hunts every planned rule of a linter, several at a time. An interrupted sweep does not finish, and can be resumed. */
export const sweep = (hunters: Hunters, options: SweepOptions): AsyncIterable<RunEvent> =>
  streamOf(async (emit) => {
    const { tool, rules, named, inLinter } = hunters.plan;
    emit({ type: "started", command: "sweep", tool, rule: options.rules?.join(",") ?? "*", seed: options.seed });
    emit({ type: "planned", key: options.key, rules: rules.map(({ id }) => id), named });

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
    const limit = pLimit(hunters.lanes());
    const schedule = Schedule.for({ left: left.length, inLinter }, limit.concurrency, options.secondsPerRule);
    const began = performance.now();
    const elapsed = () => (performance.now() - began) / 1000;
    const earlierSeconds = stats.seconds / limit.concurrency;
    const current = () => ({ ...stats, seconds: earlierSeconds + elapsed() });
    let failures = 0;
    let unpaid: OverBudgetError | undefined;
    await limit.map(left, async (rule) => {
      if (options.signal.aborted || unpaid || failures >= MAX_FAILURES_IN_A_ROW) return;
      const started = elapsed();
      const slice = schedule.next(started);
      const outcome = await outcomeOf(hunters, rule, slice, options, emit).catch((error) => {
        if (!(error instanceof OverBudgetError)) throw error;
        unpaid = error;
      });
      if (options.signal.aborted || !outcome) return;
      failures = outcome.obstacle === "failed" ? failures + 1 : 0;
      if (failures >= MAX_FAILURES_IN_A_ROW)
        throw new SetupError(`${failures} rules in a row failed. The last: ${outcome.detail}`);
      schedule.record(slice, outcome.stats.seconds, elapsed() - started);
      schedule.lanes = hunters.lanes();
      limit.concurrency = schedule.lanes;
      conclude(outcome);
      emit({ type: "progress", stats: current() });
    });
    if (unpaid) emit({ type: "note", text: `${unpaid.message} The same sweep resumes where this one stopped.` });
    else if (!options.signal.aborted) emit({ type: "finished", stats: current() });
  });
