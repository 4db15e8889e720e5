import { fork } from "node:child_process";
import { getPriority, setPriority } from "node:os";
import { extname } from "node:path";
import { SetupError, UnjudgedError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import { streamOf } from "../core/stream.js";
import type { Task, Work } from "./task.js";

/** Does a task somewhere. After an abort its stream ends soon, with what the task has. */
export type Executor = (task: Task, signal: AbortSignal) => AsyncIterable<RunEvent>;

/** The last message of work that ended by itself. */
export interface Ending {
  type: "ended";
  /** What a step gives back. */
  value?: unknown;
  failure?: { message: string; exitCode: number };
}

/** A task's process died, so calls that it had under way may be billed and not logged. */
export class LostJobError extends SetupError {}

/** A job that takes its server or worker down each time must not be tried for ever. */
export const MAX_LOSSES = 3;

const GRACE_MS = 10_000;
const NICENESS = 10;

export const errorOf = ({ message, exitCode }: NonNullable<Ending["failure"]>): Error =>
  exitCode === 3 ? new UnjudgedError(message) : new SetupError(message);

/** A process of its own, so that mutating never holds up a page or a lock, and a crash costs one job. */
export class Apart {
  private readonly child = fork(new URL(`apart-main${extname(import.meta.filename)}`, import.meta.url), {
    env: { ...process.env, FIXHUNT_ACCESS_CODES: "", FIXHUNT_REDIS_URL: "" },
    // Its own group, so that Ctrl-C reaches only the parent, which decides what becomes of the job.
    detached: true,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });

  constructor() {
    // One that cannot start closes too, and is reported there.
    this.child.on("error", () => {});
    // Only root may make a process less nice than it is.
    if (this.child.pid) setPriority(this.child.pid, Math.max(NICENESS, getPriority()));
  }

  get isOpen(): boolean {
    return this.child.connected;
  }

  /** Takes one piece of work at a time. After an abort or a failure, it takes no more. */
  async do(work: Work, signal: AbortSignal, emit: (event: RunEvent) => void): Promise<Ending> {
    const { child } = this;
    const stop = () => {
      child.kill("SIGINT");
      setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref();
    };
    signal.addEventListener("abort", stop);
    child.send(work, () => {});
    const ending = await new Promise<Ending>((resolve, reject) => {
      child.on("message", (message: RunEvent | Ending) =>
        message.type === "ended" ? resolve(message) : emit(message),
      );
      child.on("close", (status, killer) => {
        // SIGINT kills it only before it has a handler, when it has done nothing yet.
        if (signal.aborted && killer === "SIGINT") resolve({ type: "ended" });
        else reject(new LostJobError(`The job's process died (${killer ?? status}).`));
      });
    }).finally(() => {
      signal.removeEventListener("abort", stop);
      child.removeAllListeners("message").removeAllListeners("close");
    });
    if (signal.aborted || ending.failure) this.close();
    return ending;
  }

  close(): void {
    if (this.isOpen) this.child.disconnect();
  }
}

export const performApart: Executor = (task, signal) =>
  streamOf(async (emit) => {
    signal.throwIfAborted();
    const apart = new Apart();
    const { failure } = await apart.do(task, signal, emit).finally(() => apart.close());
    if (failure) throw errorOf(failure);
  });
