import type { Readable } from "node:stream";
import type { Limits } from "./sandbox.js";

/** For setting up and for collecting, neither of which counts against the command's time. */
const LAUNCHER_SECONDS = 60;
const MESSAGE_BYTES = 4096;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export type Channel = "stdout" | "stderr" | "filesOut" | "complaints" | "report";

/** A launcher that a back end has started. */
export interface Connection {
  /** What the launcher writes to the descriptor of that name. */
  stream(name: Channel): Readable;
  /** Kills all that is in the sandbox. It may be called more than once. */
  stop(): void;
  /** Gives `Outcome.intact`, once the streams are drained and nothing of the sandbox is left. */
  ended: Promise<boolean>;
}

export interface Outcome {
  /** False where the back end failed or the sandbox was killed from outside. */
  intact: boolean;
  started: boolean;
  status: number | undefined;
  done: boolean;
  timedOut: boolean;
  truncated: boolean;
  stdout: Buffer;
  stderr: Buffer;
  archive: Buffer;
  complaints: string;
}

/** Headers take room too, and sparse or linked files can add up to far more than the disk holds. */
export const maxArchiveBytes = ({ diskBytes }: Limits): number => 2 * diskBytes + 2 ** 20;

/** How far a launcher got, by the whole lines of its report. */
export function progressIn(report: Buffer): Pick<Outcome, "started" | "status" | "done"> {
  const [started, status, done] = report.toString().split("\n").slice(0, -1);
  return {
    started: started !== undefined,
    status: status === undefined ? undefined : Number(status),
    done: done !== undefined,
  };
}

function gather(stream: Readable, maxBytes: number, onOverflow = () => {}): () => Buffer {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on("data", (chunk: Buffer) => {
    if (bytes < maxBytes) chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > maxBytes) onOverflow();
  });
  return () => Buffer.concat(chunks, Math.min(bytes, maxBytes));
}

/** Holds a run to its time and output limits. */
export async function supervise(
  { stream, stop, ended }: Connection,
  limits: Limits,
  signal?: AbortSignal,
): Promise<Outcome> {
  let timedOut = false;
  let truncated = false;
  const overflow = () => {
    truncated = true;
    stop();
  };
  const stdout = gather(stream("stdout"), limits.outputBytes, overflow);
  const stderr = gather(stream("stderr"), limits.outputBytes, overflow);
  const archive = gather(stream("filesOut"), maxArchiveBytes(limits), overflow);
  const complaints = gather(stream("complaints"), MESSAGE_BYTES);
  const report = gather(stream("report"), MESSAGE_BYTES, stop);
  const reported = () => report().toString().split("\n").slice(0, -1);

  let timer: NodeJS.Timeout | undefined;
  const restartTimer = () => {
    const stage = reported().length;
    const expire = () => {
      if (reported().length !== stage) return;
      timedOut = true;
      stop();
    };
    clearTimeout(timer);
    const seconds = stage === 1 ? limits.seconds : LAUNCHER_SECONDS;
    // After a busy spell timers run before pipes are read, and a command that ended in time would seem late.
    timer = setTimeout(() => setImmediate(expire), Math.min(seconds * 1000, LONGEST_TIMER_MS));
  };
  restartTimer();
  stream("report").on("data", restartTimer).on("close", stop);
  signal?.addEventListener("abort", stop);

  const intact = await ended;
  clearTimeout(timer);
  signal?.removeEventListener("abort", stop);
  return {
    intact,
    ...progressIn(report()),
    timedOut,
    truncated,
    stdout: stdout(),
    stderr: stderr(),
    archive: archive(),
    complaints: complaints().toString().trim(),
  };
}
