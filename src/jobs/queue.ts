import { EventEmitter, setMaxListeners } from "node:events";
import { lostCall } from "../core/budget.js";
import { SetupError } from "../core/errors.js";
import { isRunning } from "../core/machine.js";
import type { Run, RunState } from "../core/run.js";
import type { Job } from "../store/jobs.js";
import type { Store } from "../store/store.js";
import { type Executor, LostJobError, MAX_LOSSES } from "./apart.js";
import { keeper } from "./keeper.js";
import { DEFAULT_BUDGET } from "./services.js";
import type { Task } from "./task.js";

export interface QueueLimits {
  atOnce: number;
  waiting: number;
  /** For each job. */
  seconds: number;
  /** For all that this store's ledger holds of one day in UTC. */
  dailyUsd: number;
}

export class QueueFullError extends SetupError {}

const PATROL_MS = 5000;

/** Why a job was aborted, as the state that it goes to. */
type Fate = [state: RunState, error?: string];

/** Runs jobs in order. They live in the store, so a restart loses none. */
export class JobQueue extends EventEmitter<{ change: [runId: number]; trouble: [text: string] }> {
  private readonly active = new Map<number, { controller: AbortController; ended: Promise<void> }>();
  /** Set while it takes jobs. */
  private patrol: NodeJS.Timeout | undefined;

  /** `mayPay` says whether a job can call a paid service. */
  constructor(
    private readonly store: Store,
    private readonly execute: Executor,
    private readonly limits: QueueLimits,
    private readonly mayPay: boolean,
  ) {
    super();
  }

  open(): void {
    this.patrol = setInterval(() => this.takeUpWhatIsLeft(), PATROL_MS).unref();
    this.takeUpWhatIsLeft();
  }

  /** By an earlier server, by another on the same store, or by this one when the store failed it. */
  private takeUpWhatIsLeft(): void {
    const { jobs } = this.store;
    try {
      this.store.exclusively(() => {
        for (const job of jobs.inState("running")) {
          // In a container, a new server often has the old one's process id.
          if (job.pid === process.pid ? this.active.has(job.id) : job.pid && isRunning(job.pid)) continue;
          this.chargeWhatIsHeld(job.id);
          jobs.countLoss(job.id);
          if (job.losses + 1 < MAX_LOSSES) jobs.release(job.id, "queued");
          else jobs.release(job.id, "failed", `The server died ${MAX_LOSSES} times during this job.`);
        }
      });
      this.advance();
    } catch (error) {
      this.emit("trouble", `The queue: ${(error as Error).message}`);
    }
  }

  /** Stops the jobs under way, and leaves them queued for the next server. */
  async close(): Promise<void> {
    clearInterval(this.patrol);
    this.patrol = undefined;
    for (const { controller } of this.active.values()) controller.abort(["queued"] satisfies Fate);
    await Promise.all([...this.active.values()].map(({ ended }) => ended));
  }

  submit(task: Task, about: Pick<Run, "subject" | "isPrivate">, owner: string | null): number {
    const { store, limits } = this;
    const id = store.exclusively(() => {
      if (store.jobs.inState("queued").length >= limits.waiting)
        throw new QueueFullError(`The queue is full, at ${limits.waiting} waiting. Try again later.`);
      const id = store.runs.add({ ...about, command: task.command, tool: task.tool ?? "" });
      store.jobs.add(id, JSON.stringify(task), owner);
      return id;
    });
    this.advance();
    return id;
  }

  /** False where the job is not one that this server could stop. */
  cancel(id: number): boolean {
    const controller = this.active.get(id)?.controller;
    const isWaiting = this.store.runs.get(id)?.state === "queued";
    controller?.abort(["cancelled"] satisfies Fate);
    if (isWaiting) this.store.jobs.release(id, "cancelled");
    this.emit("change", id);
    return isWaiting || Boolean(controller);
  }

  /** What today's cap leaves for one more piece of work. */
  allowance(): number {
    const held = this.store.jobs.inState("running").reduce((sum, { heldUsd }) => sum + heldUsd, 0);
    const left = this.limits.dailyUsd - this.store.ledger.usd(new Date().setUTCHours(0, 0, 0, 0)) - held;
    return Math.max(0, Math.min(DEFAULT_BUDGET, left));
  }

  private advance(): void {
    while (this.patrol && this.active.size < this.limits.atOnce) {
      const job = this.store.exclusively(() => {
        const [next] = this.store.jobs.inState("queued");
        const heldUsd = this.mayPay ? this.allowance() : 0;
        if (next) this.store.jobs.claim(next.id, heldUsd);
        return next && { ...next, heldUsd };
      });
      if (!job) return;
      const controller = new AbortController();
      setMaxListeners(0, controller.signal);
      const ended = this.run(job, controller)
        .finally(() => this.active.delete(job.id))
        .then(() => {
          this.emit("change", job.id);
          this.advance();
        })
        // The store itself has failed, as on a full disk. The patrol takes the job up again.
        .catch((error: Error) => void this.emit("trouble", `Job ${job.id}: ${error.message}`));
      this.active.set(job.id, { controller, ended });
    }
  }

  private async run({ id, task, owner, heldUsd }: Job, controller: AbortController): Promise<void> {
    const { store, limits } = this;
    const { signal } = controller;
    const tooLong: Fate = ["failed", `It passed this server's limit of ${limits.seconds} s a job.`];
    const timer = setTimeout(() => controller.abort(tooLong), limits.seconds * 1000);
    let fate: Fate = ["done"];
    try {
      const keep = keeper(store, { runId: id, isIsolated: owner !== null && Boolean(store.runs.get(id)?.isPrivate) });
      this.emit("change", id);
      const budget = heldUsd < DEFAULT_BUDGET ? heldUsd : undefined;
      for await (const event of this.execute({ ...JSON.parse(task), budget }, signal)) {
        keep(event);
        if (event.type === "call") store.jobs.spend(id, event.call.usd);
        this.emit("change", id);
      }
      if (signal.aborted) fate = signal.reason;
    } catch (error) {
      fate = signal.aborted ? signal.reason : ["failed", (error as Error).message];
      // If it was the store that failed, the task is still under way.
      controller.abort(fate);
      if (error instanceof LostJobError) this.chargeWhatIsHeld(id);
    } finally {
      clearTimeout(timer);
    }
    store.jobs.release(id, ...fate);
  }

  private chargeWhatIsHeld(id: number): void {
    const usd = this.store.jobs.inState("running").find((job) => job.id === id)?.heldUsd ?? 0;
    if (usd > 0) this.store.ledger.add(lostCall(`job ${id}`, usd));
  }
}
