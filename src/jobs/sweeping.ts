import { shortHash } from "../core/digest.js";
import type { RunEvent } from "../core/event.js";
import { CORES } from "../core/machine.js";
import { openTool } from "../hunt/open.js";
import { counterpartOf } from "../hunt/replay.js";
import { type Hunters, sweep } from "../hunt/sweep.js";
import { huntRule, type Plan, planOf } from "../hunt/sweep-rule.js";
import type { Workbench } from "../oracle/subject.js";
import { idOf } from "../triage/finding.js";
import { adviserFor, relay } from "./advising.js";
import { compared, keptFor, refuseOwnFiles, searchFor, seedOf } from "./searching.js";
import type { Context } from "./services.js";
import { withStore } from "./store.js";
import type { SweepTask } from "./task.js";

/** One more than the cores, because reducing and confirming mostly wait for a single process. */
const LANES = CORES + 1;

export async function performSweep(given: SweepTask, context: Context): Promise<void> {
  refuseOwnFiles(given);
  const workbench = await openTool(given, context);
  const plan = await planOf(workbench.linter, given.rules);
  const huntersOn = (bench: Workbench, plan: Plan, context: Context): Hunters => {
    const setting = { ...searchFor(given, bench, context), experience: new Map() };
    return { plan, lanes: () => LANES, hunt: (order, emit) => huntRule(bench, order, { ...setting, emit }) };
  };
  const seed = seedOf(given);
  const sweeping = () => sweepBy(huntersOn(workbench, plan, context), given, context.signal, seed);
  const events = await compared(given, workbench, context, sweeping, async function* (other) {
    const catalogue = await other.linter.rules();
    const rules = plan.rules.flatMap(({ id }) => counterpartOf(catalogue, id) ?? []).filter(({ fixable }) => fixable);
    if (rules.length === 0) return;
    const theirs = await planOf(
      other.linter,
      rules.map(({ id }) => id),
    );
    const hunters = huntersOn(other, theirs, { ...context, models: undefined });
    yield* await sweepBy(hunters, { ...given, fresh: true }, context.signal, seed);
  });
  await relay(events, adviserFor(workbench, context, given), context);
}

/** A sweep with what this machine's store holds for it, whoever hunts its rules. */
export async function sweepBy(hunters: Hunters, task: SweepTask, signal: AbortSignal, seed = seedOf(task)) {
  const { rules, time, programs, seeds = [], unsafe = false, against } = task;
  const { tool, builtAt } = hunters.plan;
  const key = shortHash(
    JSON.stringify([tool, builtAt, rules, time, programs, seeds, unsafe, task.seed, ...(against ? [against] : [])]),
  );
  const earlier = task.fresh ? [] : await withStore((store) => store.runs.interruptedSweep(key));
  const kept = await keptFor(task, tool.id);
  return sweep(hunters, {
    rules,
    secondsPerRule: time,
    unsafe,
    seed,
    kept,
    key,
    earlier: earlier.map(withCurrentId),
    signal,
  });
}

/** The findings of a sweep that an older release began have that release's ids. */
const withCurrentId = (event: RunEvent): RunEvent =>
  event.type === "finding" ? { ...event, finding: { ...event.finding, id: idOf(event.finding) } } : event;
