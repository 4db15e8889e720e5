import type { ResultPromise } from "execa";
import { Redis } from "ioredis";
import { onTestFinished, vi } from "vitest";
import { scratchFolder } from "../report/scratch.js";
import { fixhunt } from "./cli.js";
import { startRedisServer } from "./redis-server.js";

/** Gives a way to wait until a process has printed something, now or earlier. */
export function listeningTo(process: ResultPromise) {
  let printed = "";
  for (const stream of [process.stdout, process.stderr]) stream.on("data", (chunk) => (printed += chunk));
  return (pattern: RegExp) =>
    vi.waitFor(() => pattern.exec(printed) ?? Promise.reject(new Error(`No ${pattern} in:\n${printed}`)), 60_000);
}

/** Starts a redis-server with a password on loopback, for one test. */
export async function startRedis() {
  const { url, stop: stopServer } = await startRedisServer();
  const client = new Redis(url, { lazyConnect: true });
  async function stop() {
    client.disconnect();
    await stopServer();
  }
  onTestFinished(stop);
  /** The keys of jobs, leases and inboxes, which all have a run's id in their name. */
  const runKeys = () => client.keys("*-*-*-*-*");
  return { url, client, stop, runKeys };
}

/** Starts `fixhunt worker` with a FIXHUNT_HOME of its own, for one test. */
export async function startWorker(url: string, ...args: string[]) {
  const home = process.env.FIXHUNT_HOME;
  process.env.FIXHUNT_HOME = scratchFolder();
  const worker = fixhunt("worker", "--redis", url, "--jobs", "1", ...args);
  process.env.FIXHUNT_HOME = home;
  const stop = (signal: NodeJS.Signals = "SIGTERM") => worker.kill(signal) && worker;
  onTestFinished(async () => void (await stop()));
  const says = listeningTo(worker);
  await says(/Taking/);
  return { says, stop };
}
