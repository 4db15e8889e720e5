import type { RunEvent } from "../../core/event.js";
import { Apart, type Ending } from "../apart.js";
import { isStep, type Work } from "../task.js";

const IDLE_MS = 60_000;

/** A worker's processes. One that took a step of a sweep waits a while for the next, with its linter open. */
export class Processes {
  private readonly idle: { apart: Apart; timer: NodeJS.Timeout }[] = [];

  async do(work: Work, signal: AbortSignal, emit: (event: RunEvent) => void): Promise<Ending> {
    if (signal.aborted) return { type: "ended" };
    const apart = (isStep(work) && this.takeIdle()) || new Apart();
    try {
      return await apart.do(work, signal, emit);
    } finally {
      if (isStep(work)) this.idle.push({ apart, timer: setTimeout(() => apart.close(), IDLE_MS).unref() });
      else apart.close();
    }
  }

  close(): void {
    for (const { apart } of this.idle.splice(0)) apart.close();
  }

  private takeIdle(): Apart | undefined {
    for (let next = this.idle.pop(); next; next = this.idle.pop()) {
      clearTimeout(next.timer);
      if (next.apart.isOpen) return next.apart;
    }
  }
}
