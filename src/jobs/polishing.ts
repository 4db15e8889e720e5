import { FixhuntError } from "../core/errors.js";
import type { Finding } from "../core/finding.js";
import type { Host } from "../core/host.js";
import { examine } from "../hunt/examine.js";
import { openTool, subjectOf } from "../hunt/open.js";
import { counterpartOf } from "../hunt/replay.js";
import { identify } from "../identity/identify.js";
import type { ToolChoice } from "../linter/choice.js";
import { confirm } from "../oracle/confirm.js";
import { extensionsOf, type Workbench } from "../oracle/subject.js";
import type { Polish } from "../triage/baseline.js";
import type { ServiceOptions } from "./services.js";

/** The build under test, and where it runs. */
export type Choice = ToolChoice & Pick<ServiceOptions, "sandbox">;

/** What fixhunt 0.1.0 left out of a witness, and so cannot be compared. */
const NOT_RECORDED = { attempted: undefined, typeError: undefined };

async function polishedOn(workbench: Workbench, finding: Finding): Promise<Finding | undefined> {
  const { linter, language } = workbench;
  const { program: text, extension, options, labelledSafe } = finding;
  const rule = counterpartOf(await linter.rules(), finding.rule);
  if (!rule || !extensionsOf(workbench).includes(extension)) return undefined;
  const subject = subjectOf(workbench, rule, !labelledSafe);
  const program = { text, extension, options: options ?? undefined };
  // This build may break the old program in a new way, and nobody has accepted that.
  const { evidence } = await confirm(subject, program);
  const groupOf = (witness: Finding) => identify(witness, language, linter.spec).group;
  if (!evidence || groupOf({ ...finding, ...evidence, ...NOT_RECORDED }) !== groupOf(finding)) return undefined;
  return (await examine(subject, program)).finding;
}

/** Polishes the findings of fixhunt 0.1.0 on the build under test, each once. It opens nothing until it is asked. */
export function polisher(choice: Choice, { signal, note }: Host): Polish {
  // The run's budget is not ours to spend, and an old program may be the user's own.
  const host = { signal, note, backEnd: choice.sandbox === "nebius" ? undefined : choice.sandbox };
  const done = new Map<string, Promise<Finding | undefined>>();
  let opening: Promise<Workbench> | undefined;

  async function polish(finding: Finding): Promise<Finding | undefined> {
    try {
      signal.throwIfAborted();
      opening ??= openTool({ ...choice, tool: choice.tool ?? finding.tool.id }, host);
      return await polishedOn(await opening, finding);
    } catch (error) {
      // What a run confirmed must still be stored, also after Ctrl-C.
      if (signal.aborted) return undefined;
      if (!(error instanceof FixhuntError)) throw error;
      note(`The earlier finding ${finding.id} could not be run again, so its bug may be called new. ${error.message}`);
      return undefined;
    }
  }

  return (finding) => {
    const key = JSON.stringify([finding.id, finding.program, finding.labelledSafe]);
    if (!done.has(key)) done.set(key, polish(finding));
    return done.get(key) as Promise<Finding | undefined>;
  };
}
