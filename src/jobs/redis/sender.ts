import { randomUUID } from "node:crypto";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { unique } from "../../core/collections.js";
import { SetupError } from "../../core/errors.js";
import type { RunEvent } from "../../core/event.js";
import { VERSION } from "../../core/manifest.js";
import { NoHuntersError } from "../../hunt/sweep.js";
import type { Work } from "../task.js";
import { addressOf, connect } from "./connection.js";
import { Errand } from "./errand.js";
import { inboxKey, type JobData, LEASE_MS, type Letter, leaseKey, PREFIX, QUEUE } from "./protocol.js";
import { members } from "./roster.js";

export interface Commission {
  /** For all the run's jobs and their attempts together. */
  usd: number;
  signal: AbortSignal;
  emit: (event: RunEvent) => void;
}

const READ_MS = 200;
const ROUND_MS = 1000;
/** Longer than a worker gives a job to stop. */
const GRACE_MS = 12_000;
const PATIENCE = { maxRetriesPerRequest: null, commandTimeout: 10_000 };

/** Hands the jobs of one run to workers, and collects what they report. */
export class Sender {
  readonly run = randomUUID();
  /** How many jobs the live workers take at a time. */
  slots = 0;
  private readonly errands = new Map<string, { errand: Errand; queued: Promise<unknown> }>();
  private readonly queue: Queue<JobData>;
  private sent = 0;
  private spent = 0;
  private held = 0;
  private cursor = "0";
  private lastWarning = "";
  private isClosing = false;
  private failure: Error | undefined;

  private constructor(
    private readonly address: string,
    private readonly redis: Redis,
    /** A blocking read needs a connection of its own. */
    private readonly reader: Redis,
    private readonly commission: Commission,
  ) {
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    const streams = { events: { maxLen: 100 } };
    this.queue = new Queue(QUEUE, { connection: redis, prefix: PREFIX, defaultJobOptions, streams });
    // The command that meets an error fails with it too.
    this.queue.on("error", () => {});
    reader.on("error", () => {});
  }

  /** However `use` ends, its jobs are stopped and their calls logged before this returns. */
  static async with<T>(url: string, commission: Commission, use: (sender: Sender) => Promise<T>): Promise<T> {
    const redis = await connect(url, PATIENCE);
    const sender = new Sender(addressOf(url), redis, redis.duplicate(), commission);
    let listening: Promise<void> | undefined;
    try {
      await sender.open().catch((error) => Promise.reject(sender.fail(error)));
      listening = sender.listen().catch((error) => void sender.fail(error));
      return await use(sender);
    } finally {
      sender.isClosing = true;
      await listening;
      await sender.queue.close();
      for (const connection of [redis, sender.reader]) connection.disconnect();
    }
  }

  /** Gives what the work gives back. It may spend `share` of what is left of the budget. */
  async send(work: Work, { share = 1, emit = this.commission.emit } = {}): Promise<unknown> {
    const { signal, usd: cap } = this.commission;
    signal.throwIfAborted();
    if (this.failure || this.isClosing) throw this.failure ?? new NoHuntersError("The run is over.");
    const usd = Math.max(0, Math.min((cap - this.spent) * share, cap - this.spent - this.held));
    const jobId = `${this.run}-${++this.sent}`;
    // Calls go straight to the run, because a sweep that has failed passes nothing more on.
    const errand = new Errand((event) => (event.type === "call" ? this.commission.emit : emit)(event), signal);
    this.held += usd;
    try {
      const adding = this.queue.add(work.command, { run: this.run, work, usd }, { jobId });
      this.errands.set(jobId, { errand, queued: adding.catch((error) => this.fail(error)) });
      return await errand.result;
    } finally {
      this.errands.delete(jobId);
      this.held -= usd;
      this.spent += errand.spent;
    }
  }

  private async open(): Promise<void> {
    await this.queue.waitUntilReady();
    await this.redis.set(leaseKey(this.run), "", "PX", LEASE_MS);
    // Workers drop the jobs of dead senders, but there may have been no worker.
    for (const job of await this.queue.getWaiting())
      if (job?.id && !(await this.redis.exists(leaseKey(job.data.run)))) await this.queue.remove(job.id);
    await this.countWorkers();
  }

  private async listen(): Promise<void> {
    const { redis, run, commission } = this;
    let due = 0;
    while (!commission.signal.aborted && !this.isClosing && !this.failure) {
      await this.read();
      if (performance.now() < due) continue;
      due = performance.now() + ROUND_MS;
      if (!(await redis.pexpire(leaseKey(run), LEASE_MS)))
        throw new Error("it was emptied, or heard nothing from this process for too long");
      await this.countWorkers();
      await this.noticeMissing();
    }
    if (this.failure) return;
    await redis.del(leaseKey(run));
    const stopped = commission.signal.reason ?? new NoHuntersError("The run is over.");
    for (const end = performance.now() + GRACE_MS; this.errands.size > 0 && performance.now() < end; )
      await this.abandonWhere((id) => this.queue.remove(id).then(Boolean), stopped);
    for (const { errand } of this.errands.values()) errand.abandon(stopped);
    await redis.del(inboxKey(run));
  }

  private async read(): Promise<void> {
    const inbox = inboxKey(this.run);
    const entries = (await this.reader.xread("BLOCK", READ_MS, "STREAMS", inbox, this.cursor))?.[0]?.[1] ?? [];
    for (const [id, [, text = ""]] of entries) {
      const letter: Letter = JSON.parse(text);
      this.cursor = id;
      this.errands.get(letter.job)?.errand.read(letter);
    }
    if (entries.length > 0) await this.redis.xtrim(inbox, "MINID", this.cursor);
  }

  private noticeMissing(): Promise<void> {
    const isMissing = async (id: string) => (await this.queue.getJobState(id)) === "unknown";
    return this.abandonWhere(isMissing, new SetupError("The job left the queue with no result."));
  }

  /** A job also leaves the queue by ending, so its last letters are read before it is given up. */
  private async abandonWhere(isGone: (id: string) => Promise<boolean>, error: unknown): Promise<void> {
    const errands = [...this.errands];
    const gone = await Promise.all(errands.map(([id, { queued }]) => queued.then(() => isGone(id))));
    await this.read();
    for (const [index, [, { errand }]] of errands.entries()) if (gone[index]) errand.abandon(error);
  }

  private async countWorkers(): Promise<void> {
    const all = await members(this.redis);
    this.slots = all.reduce((sum, { version, jobs }) => sum + (version === VERSION ? jobs : 0), 0);
    const others = unique(all.map(({ version }) => version).filter((version) => version !== VERSION));
    const warning = [
      this.slots === 0 ? `No worker is connected to Redis at ${this.address}. \`fixhunt worker\` starts one.` : [],
      others.length > 0 ? `Workers of fixhunt ${others.join(", ")} are not used, as this is ${VERSION}.` : [],
    ]
      .flat()
      .join(" ");
    if (warning && warning !== this.lastWarning) this.commission.emit({ type: "note", text: warning });
    this.lastWarning = warning;
  }

  private fail({ message }: Error): Error {
    this.failure ??= new NoHuntersError(`Redis at ${this.address} failed (${message}).`);
    for (const { errand } of this.errands.values()) errand.abandon(this.failure);
    return this.failure;
  }
}
