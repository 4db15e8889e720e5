import { SetupError } from "../core/errors.js";
import { extensionOf } from "../core/program.js";
import { check } from "../hunt/check.js";
import { hunt } from "../hunt/hunt.js";
import { openSubject, subjectOf } from "../hunt/open.js";
import { counterpartOf } from "../hunt/replay.js";
import { extensionsOf, type Subject } from "../oracle/subject.js";
import { adviserFor, relay } from "./advising.js";
import { compared, keptFor, refuseOwnFiles, searchFor, seedOf } from "./searching.js";
import { type Context, refuseUpload } from "./services.js";
import type { CheckTask, HuntTask } from "./task.js";

const DEFAULT_SECONDS = 10;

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
  const extensions = extensionsOf(subject);
  const extension = extensionOf(fileName) || extensions[0] || "";
  if (!extensions.includes(extension)) {
    const { id } = subject.linter.tool;
    throw new SetupError(`${fileName}: ${id} is tested on files that end in .${extensions.join(", .")}.`);
  }
  const events = check(subject, { text, extension, options: ruleOptions(subject, task.options) });
  await relay(events, adviserFor(subject, context), context);
}

/** The text of `--options`, which must not be dropped in silence. */
function ruleOptions({ linter }: Subject, text: string | undefined): string | undefined {
  if (!text || linter.spec.switches?.options) return text || undefined;
  throw new SetupError(`--options: the spec of ${linter.tool.id} has no "switches.options" to pass them with.`);
}
