import { randomUUID } from "node:crypto";
import { Worker } from "bullmq";
import { Budget } from "../../core/budget.js";
import { VERSION } from "../../core/manifest.js";
import { modelSettings } from "../../services/models/settings.js";
import { openSandbox } from "../../toolchain/sandboxes/open.js";
import type { Policy } from "./admission.js";
import { attempt, LOCK_MS, type Workshop } from "./attempt.js";
import { connect } from "./connection.js";
import { Processes } from "./processes.js";
import { type JobData, PREFIX, QUEUE } from "./protocol.js";
import { signIn, signOut } from "./roster.js";

export interface WorkerSettings extends Policy, Pick<Workshop, "budget"> {
  redis: string;
  jobs: number;
}

const BEAT_MS = 2000;

/** Takes jobs until it is closed. Those under way then go back to the queue. */
export async function startWorker(settings: WorkerSettings, note: (text: string) => void) {
  const hasModels = settings.model !== false && Boolean(modelSettings());
  const stop = new AbortController();
  // A worker outwaits a Redis that restarts.
  const redis = await connect(settings.redis, { maxRetriesPerRequest: null });
  // Without a sandbox it would take jobs from other workers, only to fail them.
  await openSandbox({ signal: stop.signal, note, backEnd: settings.sandbox, budget: new Budget(0) });

  const processes = new Processes();
  const workshop: Workshop = { ...settings, redis, processes, hasModels, stopping: stop.signal, note };
  const worker = new Worker<JobData>(
    QUEUE,
    (job, _token, lockLost) => attempt(job, lockLost as AbortSignal, workshop),
    {
      connection: redis,
      prefix: PREFIX,
      concurrency: settings.jobs,
      lockDuration: LOCK_MS,
      lockRenewTime: BEAT_MS,
      stalledInterval: BEAT_MS / 2,
      runRetryDelay: BEAT_MS,
      // `attempt` counts the losses itself, so that it can tell the sender.
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      removeOnComplete: { count: 0 },
      removeOnFail: { count: 0 },
    },
  );
  let lastComplaint = "";
  const complain = ({ message }: Error) => {
    if (message !== lastComplaint) note(`Redis: ${message}`);
    lastComplaint = message;
  };
  worker.on("error", complain).on("failed", (_job, error) => complain(error));
  worker.on("lockRenewalFailed", (ids) => {
    for (const id of ids) worker.cancelJob(id);
  });

  const member = { id: randomUUID(), version: VERSION, jobs: settings.jobs };
  await signIn(redis, member);
  const beat = setInterval(() => redis.status === "ready" && signIn(redis, member).catch(complain), BEAT_MS);
  return async function close(): Promise<void> {
    clearInterval(beat);
    const closed = worker.close();
    stop.abort();
    await Promise.all([closed, signOut(redis, member)]);
    processes.close();
    redis.disconnect();
  };
}
