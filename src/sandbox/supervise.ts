import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import type { Duplex } from "node:stream";
import { FD } from "./launcher.js";
import type { Limits } from "./sandbox.js";

/** For setting up and for collecting, neither of which counts against the command's time. */
const LAUNCHER_SECONDS = 60;
const MESSAGE_BYTES = 4096;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const O_CLOEXEC = 0o2000000;

export interface Supervision {
  bwrap: string;
  args: string[];
  /** What to write to each descriptor. */
  inputs: [fd: number, content: string | Buffer][];
  /** See `inheritedDescriptors`. */
  inherited: number[];
  limits: Limits;
  signal: AbortSignal | undefined;
}

export interface Outcome {
  /** False where bubblewrap failed or the sandbox was killed from outside. */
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

/** Descriptors that fixhunt's parent left open, such as a lock file. Node would pass them on to every child. */
export function inheritedDescriptors(): number[] {
  const survivesExec = (fd: number) => {
    try {
      const flags = /flags:\s*(\d+)/.exec(readFileSync(`/proc/self/fdinfo/${fd}`, "utf8"))?.[1] ?? "0";
      return (Number.parseInt(flags, 8) & O_CLOEXEC) === 0;
    } catch {
      return false; // Closed since the listing, as the listing's own descriptor is.
    }
  };
  return readdirSync("/proc/self/fdinfo").map(Number).filter(survivesExec);
}

function gather(stream: Duplex, maxBytes: number, onOverflow = () => {}): () => Buffer {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on("data", (chunk: Buffer) => {
    if (bytes < maxBytes) chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > maxBytes) onOverflow();
  });
  return () => Buffer.concat(chunks, Math.min(bytes, maxBytes));
}

/** Runs bubblewrap around the launcher. Settles only when nothing of the sandbox is left. */
export async function supervise({ bwrap, args, inputs, inherited, limits, signal }: Supervision): Promise<Outcome> {
  // An inherited descriptor cannot be closed for one child, but it can be covered with a pipe that leads nowhere.
  const stdio = Array.from({ length: Math.max(FD.hosts, ...inherited) + 1 }, (_, fd) =>
    fd <= FD.hosts || inherited.includes(fd) ? ("pipe" as const) : ("ignore" as const),
  );
  // Any environment would show in /proc/1/environ. Detaching takes away the terminal, and Ctrl-C with it.
  const child = spawn(bwrap, args, { stdio, env: {}, cwd: "/", detached: true });
  if (child.pid === undefined) throw (await once(child, "error"))[0];
  const pipe = (fd: number) => child.stdio[fd] as Duplex;
  // A sandbox that dies resets its pipes; the report says what happened.
  for (const stream of child.stdio) stream?.on("error", () => {});
  for (const [fd, content] of inputs) pipe(fd).end(content);

  let timedOut = false;
  let truncated = false;
  const stop = () => pipe(FD.lifeline).destroy();
  const overflow = () => {
    truncated = true;
    stop();
  };
  const stdout = gather(pipe(FD.stdout), limits.outputBytes, overflow);
  const stderr = gather(pipe(FD.stderr), limits.outputBytes, overflow);
  // Headers take room too, and sparse or linked files can add up to far more than the disk holds.
  const archive = gather(pipe(FD.filesOut), 2 * limits.diskBytes + 2 ** 20, overflow);
  const complaints = gather(pipe(FD.complaints), MESSAGE_BYTES);
  const report = gather(pipe(FD.report), MESSAGE_BYTES, stop);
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
  pipe(FD.report).on("data", restartTimer).on("close", stop);
  signal?.addEventListener("abort", stop);

  const [exitCode] = await once(child, "close");
  clearTimeout(timer);
  signal?.removeEventListener("abort", stop);
  const [started, status, done] = reported();
  return {
    intact: exitCode === 0,
    started: started !== undefined,
    status: status === undefined ? undefined : Number(status),
    done: done !== undefined,
    timedOut,
    truncated,
    stdout: stdout(),
    stderr: stderr(),
    archive: archive(),
    complaints: complaints().toString().trim(),
  };
}
