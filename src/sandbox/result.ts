import { SetupError } from "../core/errors.js";
import { unpack } from "./archive.js";
import { startFailure } from "./launcher.js";
import { DEFAULT_LIMITS, type RunRequest, type RunResult } from "./sandbox.js";
import type { Outcome } from "./supervise.js";

const KILLED = 128 + 9;
const LAST_WORDS = { lines: 15, bytes: 8192 };

/** The sandbox itself failed. `complaints` is what the back end or the launcher said. */
export class DeadSandboxError extends SetupError {
  constructor(readonly complaints: string) {
    super(`The sandbox died: ${complaints || "it gave no reason"}\nRun \`fixhunt doctor\` to check the set-up.`);
  }
}

export function resultOf(outcome: Outcome, command: string): RunResult {
  const { intact, started, status, done, timedOut, truncated, stdout, stderr } = outcome;
  const cutShort = { stdout, stderr, truncated, files: new Map<string, Buffer>() };
  if (!intact || !started) throw new DeadSandboxError(outcome.complaints);
  if (truncated) return { ...cutShort, status: status ?? KILLED };
  if (timedOut) return { ...cutShort, status: "timeout" };
  // A program can kill the shell that waits for it, and that is its own behaviour. Such a death is silent.
  if (status === undefined && !outcome.complaints) return { ...cutShort, status: KILLED };
  if (status === undefined || !done) throw new DeadSandboxError(outcome.complaints);
  const failure = startFailure(command, status, stderr);
  if (failure) {
    throw new SetupError(
      `Could not start ${command} in the sandbox: ${failure}. ` +
        "Check that it and all that it loads are installed, and that every user may read and run them.",
    );
  }
  return { ...cutShort, status, files: unpack(outcome.archive) };
}

export function assertSetUp({ status, truncated, stdout, stderr }: RunResult, setup: Pick<RunRequest, "limits">): void {
  if (status === 0 && !truncated) return;
  const { seconds, outputBytes } = { ...DEFAULT_LIMITS, ...setup.limits };
  const stop = status === "timeout" ? `did not finish in ${seconds} s` : `ended with status ${status}`;
  const ending = truncated ? `printed over ${outputBytes / 2 ** 20} MiB` : stop;
  const output = `${stdout.subarray(-LAST_WORDS.bytes)}${stderr.subarray(-LAST_WORDS.bytes)}`;
  throw new SetupError(`The set-up step ${ending}:\n${output.trim().split("\n").slice(-LAST_WORDS.lines).join("\n")}`);
}
