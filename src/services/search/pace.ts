import { setTimeout as sleep } from "node:timers/promises";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { ServiceError } from "../failure.js";

/** A search is not worth a longer wait, and a sweep has hundreds. */
export const LONGEST_WAIT_SECONDS = 15;
export const RATE_LIMIT = "rate limit";

/** When one service may next be asked, by its documented limit and by what it has said. */
export class Pace {
  private readonly limiter: RateLimiterMemory;
  private held = { until: 0, cause: "" };

  constructor(perMinute: number) {
    this.limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  /** Infinity holds it for good. */
  hold(seconds: number, cause: string): void {
    const until = Date.now() + seconds * 1000;
    if (until > this.held.until) this.held = { until, cause };
  }

  /** Waits until a request may go, or fails at once with the cause if that is far off. */
  async turn(signal: AbortSignal): Promise<void> {
    for (;;) {
      const wait = this.held.until - Date.now();
      if (wait > LONGEST_WAIT_SECONDS * 1000) throw new ServiceError(this.held.cause);
      if (wait > 0) await sleep(wait, undefined, { signal });
      else if (await this.take()) return;
    }
  }

  private async take(): Promise<boolean> {
    try {
      await this.limiter.consume("requests");
      return true;
    } catch (refusal) {
      this.hold((refusal as RateLimiterRes).msBeforeNext / 1000, RATE_LIMIT);
      return false;
    }
  }
}
