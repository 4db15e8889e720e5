import { randomInt } from "node:crypto";
import { statSync } from "node:fs";
import { SetupError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import { RunSummary } from "../core/run.js";
import { extensionOf } from "../generate/sources.js";
import { UserSeeds } from "../generate/user-seeds.js";
import { check } from "../hunt/check.js";
import { hunt } from "../hunt/hunt.js";
import { openSubject, openTool } from "../hunt/open.js";
import { sweep } from "../hunt/sweep.js";
import type { Subject, Workbench } from "../oracle/subject.js";
import { withStore } from "../store/store.js";
import { advise } from "../triage/advisor.js";
import { shortHash } from "../triage/cause.js";
import { exhibitOf } from "../triage/exhibit.js";
import { type Context, refuseUpload } from "./services.js";
import type { CheckTask, HuntTask, SweepTask } from "./task.js";

const DEFAULT_SECONDS = 10;
const DEFAULT_ROUNDS = 2;
/** A remote sandbox bills by CPU time, so by default it screens only this much of a batch. */
const REMOTE_BATCHES = 0.5;
/** Of the models' budget, what searching may use. The rest is for grades and look-ups. */
const SEARCH_SHARE = 0.55;

export async function performHunt(task: HuntTask, context: Context): Promise<void> {
  if (task.seeds) refuseUpload(task, "the files of --seeds");
  const subject = await openSubject(task.rule, task, context);
  const { userSeeds, kept, ...search } = await searchFor(task, subject, context);
  const events = hunt(subject, {
    ...search,
    seconds: task.time ?? (search.programs ? Number.POSITIVE_INFINITY : DEFAULT_SECONDS),
    programs: search.programs ?? Number.POSITIVE_INFINITY,
    userFiles: userSeeds.for(subject.rule),
    kept: kept.get(subject.rule.id),
    options: ruleOptions(subject, task.options),
  });
  await relay(events, subject, context);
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
  await relay(check(subject, { text, extension, options: ruleOptions(subject, task.options) }), subject, context);
}

export async function performSweep(task: SweepTask, context: Context): Promise<void> {
  const { rules, time, programs, seeds = [], unsafe = false, bin } = task;
  if (task.seeds) refuseUpload(task, "the files of --seeds");
  const workbench = await openTool(task, context);
  // A local build that was rebuilt is another linter, whatever version it prints.
  const built = bin && statSync(bin).mtimeMs;
  const key = shortHash(
    JSON.stringify([workbench.linter.tool, built, rules, time, programs, seeds, unsafe, task.seed]),
  );
  const search = await searchFor(task, workbench, context);
  const earlier = task.fresh ? [] : await withStore((store) => store.runs.interruptedSweep(key));
  const perRule = { secondsPerRule: time, programsPerRule: search.programs };
  await relay(sweep(workbench, { ...search, ...perRule, rules, unsafe, key, earlier }), workbench, context);
}

async function searchFor(task: HuntTask | SweepTask, { linter, language, sandbox }: Workbench, context: Context) {
  const { models, sendCode, signal, note } = context;
  return {
    signal,
    seed: task.seed ?? randomInt(1_000_000),
    programs:
      task.programs ??
      (sandbox.guest?.remote && !task.time ? Math.ceil(language.spec.harness.programs * REMOTE_BATCHES) : undefined),
    userSeeds: new UserSeeds(task.seeds ?? [], language, note),
    kept: await withStore((store) => (task.model === false ? new Map() : store.seeds.byRule(linter.tool.id))),
    help: models && { models: models.share(SEARCH_SHARE), rounds: task.rounds ?? DEFAULT_ROUNDS, sendCode },
  };
}

/** Passes a run on, and before it finishes adds advice on the findings that nobody has dealt with. */
async function relay(events: AsyncIterable<RunEvent>, { linter }: Workbench, context: Context): Promise<void> {
  const summary = new RunSummary();
  for await (const event of events) {
    summary.add(event);
    if (event.type === "finished") {
      const open = await withStore((store) => summary.findings.filter((finding) => !store.withStatus(finding).status));
      await advise(context, linter, open.map(exhibitOf), context);
    }
    context.emit(event);
  }
}

/** The text of `--options`, which must not be dropped in silence. */
function ruleOptions({ linter }: Subject, text: string | undefined): string | undefined {
  if (!text || linter.spec.switches?.options) return text || undefined;
  throw new SetupError(`--options: the spec of ${linter.tool.id} has no "switches.options" to pass them with.`);
}
