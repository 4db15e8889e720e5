import { basename } from "node:path";
import { SetupError } from "../core/errors.js";
import type { Kind } from "../core/finding.js";
import { clipped } from "../core/text.js";
import type { RunResult } from "../sandbox/sandbox.js";
import { LIMITS, outputOf } from "./commands.js";
import { type Reader, read } from "./reader.js";
import type { LinterSpec } from "./spec.js";

/** The linter's own bug on a program. */
export interface Failure {
  type: "failed";
  kind: Exclude<Kind, "behaviour">;
  complaint: string;
}

const FIRST_SIGNAL_STATUS = 129;
/** A finding keeps its complaint, in the store and on its sheet. */
const MAX_COMPLAINT_LENGTH = 2 ** 20;

const MAX_CAUSE_LENGTH = 1000;

/** Some programs name the cause first, and a traceback names it last. */
const bothEnds = (text: string): string =>
  text.length > MAX_CAUSE_LENGTH
    ? `${text.slice(0, MAX_CAUSE_LENGTH / 2)}\n…\n${text.slice(-MAX_CAUSE_LENGTH / 2)}`
    : text;

export const setupError = ({ id, version }: LinterSpec, task: string, cause: string): SetupError =>
  new SetupError(`${id} ${version} could not ${task}: ${bothEnds(cause)}`);

export const commandError = (spec: LinterSpec, task: string, result: RunResult): SetupError =>
  setupError(spec, task, `status ${result.status}: ${outputOf(result)}`);

/** Whether the linter rejected its command or config, which no program is to blame for. */
export const refused = ({ refusal }: LinterSpec, result: RunResult): boolean =>
  refusal !== undefined && new RegExp(refusal, "m").test(outputOf(result));

export const worked = (spec: LinterSpec, result: RunResult): boolean =>
  result.status !== "timeout" && !result.truncated && spec.statuses.includes(result.status) && !refused(spec, result);

/** An interpreter that cannot load a linter often exits with the status that otherwise means "problems found". */
export const onlyComplained = ({ status, stdout, stderr }: RunResult): boolean =>
  status !== 0 && stdout.toString().trim() === "" && stderr.toString().trim() !== "";

export function recordsIn(spec: LinterSpec, reader: Reader, result: RunResult, task: string): Record<string, string>[] {
  if (!worked(spec, result)) throw commandError(spec, task, result);
  try {
    return read(reader, result.stdout.toString());
  } catch (error) {
    const cause = `its output does not fit the spec's reader: ${(error as Error).message}\n${outputOf(result)}`;
    throw setupError(spec, task, cause);
  }
}

/** A failure that the linter reported. */
export interface Sign {
  /** As it was printed, and its last part. Both are empty where it named no file. */
  path: string;
  file: string;
  failure: Failure;
}

export function signsIn({ signs }: LinterSpec, result: RunResult): Sign[] {
  const output = outputOf(result);
  const complaint = clipped(output, MAX_COMPLAINT_LENGTH);
  return signs.flatMap(({ kind, pattern }) =>
    [...output.matchAll(new RegExp(pattern, "g"))].map((match) => ({
      path: match.groups?.file ?? "",
      file: basename(match.groups?.file ?? ""),
      failure: { type: "failed", kind, complaint },
    })),
  );
}

/** A signal, a hang or output without end is the linter's bug; any other unlisted status is a wrong command. */
export function deathIn(result: RunResult): Failure | undefined {
  const ending = endingOf(result);
  if (!ending) return undefined;
  return {
    type: "failed",
    kind: "crash",
    complaint: clipped(`${ending}\n${outputOf(result)}`.trim(), MAX_COMPLAINT_LENGTH),
  };
}

function endingOf({ status, truncated }: RunResult): string | undefined {
  if (truncated) return `The linter printed over ${LIMITS.outputBytes / 2 ** 20} MiB.`;
  if (status === "timeout") return "The linter did not finish.";
  return status < FIRST_SIGNAL_STATUS ? undefined : `The linter died with status ${status}.`;
}
