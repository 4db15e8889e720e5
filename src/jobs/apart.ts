import { fork } from "node:child_process";
import { once } from "node:events";
import { setPriority } from "node:os";
import { extname } from "node:path";
import { SetupError, UnjudgedError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import { streamOf } from "../core/stream.js";
import type { Task } from "./task.js";

/** Does a task somewhere. After an abort its stream ends soon, with what the task has. */
export type Executor = (task: Task, signal: AbortSignal) => AsyncIterable<RunEvent>;

/** The last message of a task that ended by itself. */
export interface Ending {
  type: "ended";
  failure?: { message: string; exitCode: number };
}

/** A task's process died, so calls that it had under way may be billed and not logged. */
export class LostJobError extends SetupError {}

const GRACE_MS = 10_000;
const NICENESS = 10;

export const errorOf = ({ message, exitCode }: NonNullable<Ending["failure"]>): Error =>
  exitCode === 3 ? new UnjudgedError(message) : new SetupError(message);

/** Does a task in a process of its own, so that mutating never holds up a page, and a crash costs one job. */
export const performApart: Executor = (task, signal) =>
  streamOf(async (emit) => {
    signal.throwIfAborted();
    const child = fork(new URL(`apart-main${extname(import.meta.filename)}`, import.meta.url), {
      env: { ...process.env, FIXHUNT_ACCESS_CODES: "" },
      // Its own group, so that Ctrl-C reaches only the parent, which decides what becomes of the job.
      detached: true,
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    if (child.pid) setPriority(child.pid, NICENESS);
    let ending: Ending | undefined;
    child.on("message", (message: RunEvent | Ending) => {
      if (message.type === "ended") ending = message;
      else emit(message);
    });
    const stop = () => {
      child.kill("SIGINT");
      setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref();
    };
    signal.addEventListener("abort", stop);
    child.send(task, () => {});
    const [status, killer] = await once(child, "close").finally(() => signal.removeEventListener("abort", stop));
    // SIGINT kills it only before it has a handler, when it has done nothing yet.
    if (!ending && killer !== "SIGINT") throw new LostJobError(`The job's process died (${killer ?? status}).`);
    if (ending?.failure) throw errorOf(ending.failure);
  });
