import { randomInt } from "node:crypto";
import { statSync } from "node:fs";
import { SetupError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import type { Finding } from "../core/finding.js";
import { CORES } from "../core/machine.js";
import type { Program } from "../core/program.js";
import { RunSummary } from "../core/run.js";
import { extensionOf } from "../generate/sources.js";
import { UserSeeds } from "../generate/user-seeds.js";
import { measuredAgainst } from "../hunt/against.js";
import { check } from "../hunt/check.js";
import { hunt } from "../hunt/hunt.js";
import { NoSeedsError } from "../hunt/obstacle.js";
import { buildNamed, openRival, openSubject, openTool, subjectOf } from "../hunt/open.js";
import { counterpartOf } from "../hunt/replay.js";
import { type Hunters, sweep } from "../hunt/sweep.js";
import { huntRule, type Plan, planOf } from "../hunt/sweep-rule.js";
import type { Subject, Workbench } from "../oracle/subject.js";
import { withStore } from "../store/store.js";
import { advise } from "../triage/advisor.js";
import { shortHash } from "../triage/cause.js";
import { exhibitOf } from "../triage/exhibit.js";
import { tryOnNewest } from "./releases.js";
import { type Context, refuseUpload } from "./services.js";
import type { CheckTask, HuntTask, Searching, SweepTask } from "./task.js";

const DEFAULT_SECONDS = 10;
const DEFAULT_ROUNDS = 2;
/** One more than the cores, because reducing and confirming mostly wait for a single process. */
const LANES = CORES + 1;
/** A remote sandbox bills by CPU time, so by default it screens only this much of a batch. */
const REMOTE_BATCHES = 0.5;
/** Of the models' budget, what searching may use. The rest is for grades and look-ups. */
const SEARCH_SHARE = 0.55;

export async function performHunt(task: HuntTask, context: Context): Promise<void> {
  refuseOwnFiles(task);
  const subject = await openSubject(task.rule, task, context);
  const { userSeeds, help, ...search } = searchFor(task, subject, context);
  const options = {
    ...search,
    seed: seedOf(task),
    seconds: task.time ?? (search.programs ? Number.POSITIVE_INFINITY : DEFAULT_SECONDS),
    programs: search.programs ?? Number.POSITIVE_INFINITY,
    userFiles: userSeeds.for(subject.rule),
    kept: task.kept ?? (await keptFor(task, subject.linter.tool.id)).get(subject.rule.id),
    options: ruleOptions(subject, task.options),
    wholeOrNothing: Boolean(task.failOn),
  };
  const events = await compared(
    task,
    subject,
    context,
    () => hunt(subject, { ...options, help }),
    async function* (other) {
      const rule = counterpartOf(await other.linter.rules(), subject.rule.id);
      if (rule?.fixable) yield* hunt(subjectOf(other, rule, subject.selection.unsafe), options);
    },
  );
  await relay(events, adviserFor(subject, context, task), context);
}

export async function performCheck(task: CheckTask, context: Context): Promise<void> {
  const { program: text, fileName = "" } = task;
  refuseUpload(task, "the program");
  const subject = await openSubject(task.rule, task, context);
  const { extensions = subject.language.spec.extensions } = subject.linter.spec;
  const extension = extensionOf(fileName) || extensions[0] || "";
  if (!extensions.includes(extension)) {
    const { id } = subject.linter.tool;
    throw new SetupError(`${fileName}: ${id} is tested on files that end in .${extensions.join(", .")}.`);
  }
  const events = check(subject, { text, extension, options: ruleOptions(subject, task.options) });
  await relay(events, adviserFor(subject, context), context);
}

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

/** The run, measured against the other build where the task names one. That build is opened first, to fail early. */
async function compared(
  { against, ...task }: Searching,
  tested: Workbench,
  context: Context,
  run: () => AsyncIterable<RunEvent> | Promise<AsyncIterable<RunEvent>>,
  runOn: (other: Workbench) => AsyncIterable<RunEvent>,
): Promise<AsyncIterable<RunEvent>> {
  if (!against) return run();
  if (buildNamed(tested.linter.tool.id, against).bin) refuseUpload(task, "the build of --against");
  const other = await openRival(tested, { ...task, against }, context);
  async function* theirs() {
    try {
      yield* runOn(other);
    } catch (error) {
      // A rule that fixes nothing there has nothing that could have been mended.
      if (!(error instanceof NoSeedsError)) throw error;
    }
  }
  return measuredAgainst(await run(), { tested, other }, theirs, context.signal);
}

function refuseOwnFiles(task: Searching): void {
  if (task.seeds) refuseUpload(task, "the files of --seeds");
  if (task.bin) refuseUpload(task, "the build of --bin, with the package that holds it");
}

/** A sweep with what this machine's store holds for it, whoever hunts its rules. */
export async function sweepBy(hunters: Hunters, task: SweepTask, signal: AbortSignal, seed = seedOf(task)) {
  const { rules, time, programs, seeds = [], unsafe = false, bin, against } = task;
  const { tool } = hunters.plan;
  // A local build that was rebuilt is another linter, whatever version it prints.
  const built = bin && statSync(bin).mtimeMs;
  const key = shortHash(
    JSON.stringify([tool, built, rules, time, programs, seeds, unsafe, task.seed, ...(against ? [against] : [])]),
  );
  const earlier = task.fresh ? [] : await withStore((store) => store.runs.interruptedSweep(key));
  const kept = await keptFor(task, tool.id);
  return sweep(hunters, { rules, secondsPerRule: time, unsafe, seed, kept, key, earlier, signal });
}

export const seedOf = ({ seed }: Searching): number => seed ?? randomInt(1_000_000);

/** What a model wrote in earlier hunts, by rule. */
export const keptFor = async ({ model }: Searching, tool: string): Promise<Map<string, Program[]>> =>
  model === false ? new Map() : withStore((store) => store.seeds.byRule(tool));

export function searchFor(task: Searching, { language, sandbox }: Workbench, context: Context) {
  const { models, sendCode, signal, note } = context;
  return {
    signal,
    programs:
      task.programs ??
      (sandbox.guest?.remote && !task.time ? Math.ceil(language.spec.harness.programs * REMOTE_BATCHES) : undefined),
    userSeeds: new UserSeeds(task.seeds ?? [], language, note),
    help: models && { models: models.share(SEARCH_SHARE), rounds: task.rounds ?? DEFAULT_ROUNDS, sendCode },
  };
}

/** `searched` is the task of a hunt or sweep, whose findings are also tried on the newest release. */
const adviserFor = (workbench: Workbench, context: Context, searched?: Searching) => async (findings: Finding[]) => {
  const triesNewest = searched && searched.newest !== false && !searched.against && !workbench.sandbox.guest?.remote;
  await Promise.all([
    advise(context, workbench.linter, findings.map(exhibitOf), context),
    triesNewest && tryOnNewest(workbench, searched, findings, context),
  ]);
};

/** Passes a run on, and before it finishes adds advice on the findings that nobody has dealt with. */
export async function relay(
  events: AsyncIterable<RunEvent>,
  adviseOn: (findings: Finding[]) => Promise<void>,
  { emit, signal }: Pick<Context, "emit" | "signal">,
): Promise<void> {
  const summary = new RunSummary();
  for await (const event of events) {
    summary.add(event);
    if (event.type === "finished") {
      const open = await withStore((store) => summary.findings.filter((finding) => !store.withStatus(finding).status));
      await adviseOn(open);
      // Unfinished, it can be resumed.
      if (signal.aborted && summary.started?.command === "sweep") return;
    }
    emit(event);
  }
}

/** The text of `--options`, which must not be dropped in silence. */
function ruleOptions({ linter }: Subject, text: string | undefined): string | undefined {
  if (!text || linter.spec.switches?.options) return text || undefined;
  throw new SetupError(`--options: the spec of ${linter.tool.id} has no "switches.options" to pass them with.`);
}
