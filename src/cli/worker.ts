import { once } from "node:events";
import { CORES } from "../core/machine.js";
import { addressOf } from "../jobs/redis/connection.js";
import { startWorker, type WorkerSettings } from "../jobs/redis/worker.js";
import { count } from "../report/words.js";
import { note } from "./progress.js";

/** With Redis out of reach, the jobs cannot be given back, and their locks lapse instead. */
const CLOSE_MS = 15_000;

/** `fixhunt worker`: runs until it is told to stop. Jobs under way then go back to the queue. */
export async function worker(
  options: Omit<WorkerSettings, "jobs"> & { jobs?: number; json?: boolean },
): Promise<number> {
  const { jobs = CORES } = options;
  const close = await startWorker({ ...options, jobs }, note);
  const stopped = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
  const redis = addressOf(options.redis);
  const words = `Taking ${count(jobs, "job")} at a time from Redis at ${redis}`;
  process.stdout.write(`${options.json ? JSON.stringify({ redis, jobs }) : words}\n`);
  await stopped;
  setTimeout(() => process.exit(), CLOSE_MS).unref();
  await close();
  return 0;
}
