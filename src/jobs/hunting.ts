import { randomInt } from "node:crypto";
import { statSync } from "node:fs";
import { SetupError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import { CORES } from "../core/machine.js";
import type { Program } from "../core/program.js";
import { RunSummary } from "../core/run.js";
import { extensionOf } from "../generate/sources.js";
import { UserSeeds } from "../generate/user-seeds.js";
import { check } from "../hunt/check.js";
import { hunt } from "../hunt/hunt.js";
import { openSubject, openTool } from "../hunt/open.js";
import { type Hunters, sweep } from "../hunt/sweep.js";
import { huntRule, planOf } from "../hunt/sweep-rule.js";
import type { Subject, Workbench } from "../oracle/subject.js";
import { withStore } from "../store/store.js";
import { advise } from "../triage/advisor.js";
import { shortHash } from "../triage/cause.js";
import { type Exhibit, exhibitOf } from "../triage/exhibit.js";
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
  const { userSeeds, ...search } = searchFor(task, subject, context);
  const events = hunt(subject, {
    ...search,
    seed: seedOf(task),
    seconds: task.time ?? (search.programs ? Number.POSITIVE_INFINITY : DEFAULT_SECONDS),
    programs: search.programs ?? Number.POSITIVE_INFINITY,
    userFiles: userSeeds.for(subject.rule),
    kept: task.kept ?? (await keptFor(task, subject.linter.tool.id)).get(subject.rule.id),
    options: ruleOptions(subject, task.options),
  });
  await relay(events, adviserFor(subject, context), context);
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

export async function performSweep(task: SweepTask, context: Context): Promise<void> {
  refuseOwnFiles(task);
  const workbench = await openTool(task, context);
  const setting = { ...searchFor(task, workbench, context), experience: new Map() };
  const hunters: Hunters = {
    plan: await planOf(workbench.linter, task.rules),
    lanes: () => LANES,
    hunt: (order, emit) => huntRule(workbench, order, { ...setting, emit }),
  };
  await relay(await sweepBy(hunters, task, context.signal), adviserFor(workbench, context), context);
}

function refuseOwnFiles(task: Searching): void {
  if (task.seeds) refuseUpload(task, "the files of --seeds");
  if (task.bin) refuseUpload(task, "the build of --bin, with the package that holds it");
}

/** A sweep with what this machine's store holds for it, whoever hunts its rules. */
export async function sweepBy(hunters: Hunters, task: SweepTask, signal: AbortSignal) {
  const { rules, time, programs, seeds = [], unsafe = false, bin } = task;
  const { tool } = hunters.plan;
  // A local build that was rebuilt is another linter, whatever version it prints.
  const built = bin && statSync(bin).mtimeMs;
  const key = shortHash(JSON.stringify([tool, built, rules, time, programs, seeds, unsafe, task.seed]));
  const earlier = task.fresh ? [] : await withStore((store) => store.runs.interruptedSweep(key));
  const kept = await keptFor(task, tool.id);
  return sweep(hunters, { rules, secondsPerRule: time, unsafe, seed: seedOf(task), kept, key, earlier, signal });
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

const adviserFor =
  ({ linter }: Workbench, context: Context) =>
  (exhibits: Exhibit[]) =>
    advise(context, linter, exhibits, context);

/** Passes a run on, and before it finishes adds advice on the findings that nobody has dealt with. */
export async function relay(
  events: AsyncIterable<RunEvent>,
  adviseOn: (exhibits: Exhibit[]) => Promise<void>,
  { emit, signal }: Pick<Context, "emit" | "signal">,
): Promise<void> {
  const summary = new RunSummary();
  for await (const event of events) {
    summary.add(event);
    if (event.type === "finished") {
      const open = await withStore((store) => summary.findings.filter((finding) => !store.withStatus(finding).status));
      await adviseOn(open.map(exhibitOf));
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
