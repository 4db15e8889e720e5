import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import type { Duplex } from "node:stream";
import { FD } from "../launcher.js";
import type { Limits } from "../sandbox.js";
import { type Channel, type Outcome, supervise } from "../supervise.js";

const O_CLOEXEC = 0o2000000;

interface Start {
  bwrap: string;
  args: string[];
  /** What to write to each descriptor. */
  inputs: [fd: number, content: string | Buffer][];
  /** See `inheritedDescriptors`. */
  inherited: number[];
  limits: Limits;
  signal: AbortSignal | undefined;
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

/** Runs bubblewrap around the launcher. Settles only when nothing of the sandbox is left. */
export async function runBubblewrap({ bwrap, args, inputs, inherited, limits, signal }: Start): Promise<Outcome> {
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

  const connection = {
    stream: (name: Channel) => pipe(FD[name]),
    stop: () => pipe(FD.lifeline).destroy(),
    ended: once(child, "close").then(([exitCode]) => exitCode === 0),
  };
  return supervise(connection, limits, signal);
}
