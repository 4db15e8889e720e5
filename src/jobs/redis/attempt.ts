import { type Job, WaitingError } from "bullmq";
import type { Redis } from "ioredis";
import { SetupError } from "../../core/errors.js";
import type { RunEvent } from "../../core/event.js";
import { joined } from "../../core/host.js";
import { LostJobError, MAX_LOSSES } from "../apart.js";
import { DEFAULT_BUDGET } from "../services.js";
import type { Work } from "../task.js";
import { admitted, type Policy } from "./admission.js";
import type { Processes } from "./processes.js";
import { INBOX_MS, inboxKey, type JobData, type Letter, leaseKey, type Report } from "./protocol.js";

/** The parts of a running worker, which its attempts share. */
export interface Workshop extends Policy {
  redis: Redis;
  processes: Processes;
  hasModels: boolean;
  /** The most for one attempt. */
  budget?: number;
  stopping: AbortSignal;
  note: (text: string) => void;
}

/** Jobs run in other processes, so nothing keeps a live worker from renewing even a short lock. */
export const LOCK_MS = 8000;
const LEASE_CHECK_MS = 500;
/** A rule on a paid sandbox cannot run without money, so an attempt leaves some for the next. */
const RULE_SHARE = 0.5;

const NO_PROGRAMS = "On workers, a model grades a sweep's findings, but writes no programs for it.";
const NO_LEASE = { message: "The worker stopped the job, as its sender was silent for too long.", exitCode: 2 };

function allowanceFor(work: Work, usd: number, { hasModels, budget = usd }: Workshop): number {
  const canPay = work.sandbox === "nebius" || (hasModels && work.model !== false);
  return canPay ? Math.min(budget, work.command === "rule" ? usd * RULE_SHARE : usd) : 0;
}

const titleOf = (work: Work) =>
  `${work.command} ${work.command === "rule" ? work.order.rule : "rule" in work ? work.rule : (work.tool ?? "")}`.trim();

/** One worker's try at one job. However it goes, the sender is told. */
export async function attempt(job: Job<JobData>, lockLost: AbortSignal, workshop: Workshop): Promise<void> {
  const { redis, processes, stopping, note } = workshop;
  const { data, token = "" } = job;
  let posted = Promise.resolve();
  const unwanted = new AbortController();
  const post = (report: Report) => {
    const letter: Letter = { job: job.id ?? "", attempt: job.attemptsStarted, report };
    const inbox = inboxKey(data.run);
    const sent = redis.multi().xadd(inbox, "*", "letter", JSON.stringify(letter)).pexpire(inbox, INBOX_MS).exec();
    // With one letter missing, no later one may say that the job went well.
    posted = Promise.all([posted, sent]).then(() => {});
    posted.catch(() => unwanted.abort());
    return posted;
  };
  const checkLease = async () => {
    if (!(await redis.exists(leaseKey(data.run)))) unwanted.abort();
  };
  await checkLease();
  if (unwanted.signal.aborted) return post({ type: "ended", failure: NO_LEASE });

  const timer = setInterval(() => checkLease().catch(() => {}), LEASE_CHECK_MS);
  let spent = 0;
  const emit = (event: RunEvent) => {
    if (event.type === "call") spent += event.call.usd;
    if (!lockLost.aborted) void post({ type: "event", event });
  };
  let ending: Report;
  try {
    if (job.stalledCounter >= MAX_LOSSES) throw new SetupError(`${MAX_LOSSES} workers were lost during this job.`);
    const work = admitted(data, workshop);
    const usd = allowanceFor(work, data.usd, workshop);
    await job.updateData({ ...data, usd: data.usd - usd });
    await post({ type: "began", usd });
    note(`Started ${titleOf(work)}`);
    if (work.command === "plan" && workshop.hasModels && data.work.model !== false)
      emit({ type: "note", text: NO_PROGRAMS });
    // A hunt with no budget of its own holds the models to less than the default.
    const budget = usd === DEFAULT_BUDGET && work.budget === undefined ? undefined : usd;
    ending = await processes.do({ ...work, budget }, joined(unwanted.signal, lockLost, stopping), emit);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    note(error.message);
    ending = { type: "ended", failure: { message: error.message, exitCode: 2 }, isLost: error instanceof LostJobError };
  } finally {
    clearInterval(timer);
  }

  // The job is another worker's by now, and what was cut short here is no result.
  if (lockLost.aborted || !Number(await job.extendLock(token, LOCK_MS))) throw new WaitingError();
  if (unwanted.signal.aborted) return post({ ...ending, failure: NO_LEASE });
  if (!stopping.aborted) {
    // The sender takes back what is left, so a rerun after a crash just here must not spend it.
    await job.updateData({ ...data, usd: 0 });
    return post(ending);
  }
  if (!ending.isLost) {
    await post({ type: "returned" });
    await job.updateData({ ...data, usd: Math.max(0, data.usd - spent) });
  }
  await job.moveToWait(token);
  throw new WaitingError();
}
