import { UnjudgedError } from "./errors.js";

/** One request to a paid service, as the ledger keeps it. */
export interface Call {
  service: "model" | "sandbox";
  /** What it was for, such as "hunt" or "grade". */
  purpose: string;
  /** The model's id; for a sandbox, its name. */
  model: string;
  promptTokens: number;
  completionTokens: number;
  usd: number;
  seconds: number;
  /** Why it gave nothing; null where it worked. */
  failure: string | null;
}

/** Nobody knows what a lost job's last calls cost, so all that it held counts as spent. */
export const lostCall = (purpose: string, usd: number): Call => ({
  service: "model",
  model: "unknown",
  purpose,
  promptTokens: 0,
  completionTokens: 0,
  usd,
  seconds: 0,
  failure: "The job was lost; this is its worst case.",
});

export class OverBudgetError extends UnjudgedError {}

export interface Reservation {
  /** The most that the call may cost. */
  usd: number;
  /** Logs the call and frees what it did not use. Without a call, nothing was sent. Only the first use counts. */
  settle: (call?: Call) => void;
}

export const dollars = (usd: number): string => `$${usd.toFixed(4).replace(/0?0$/, "")}`;

/** A hard cap on spending: a call is sent only once its worst case is set aside. */
export class Budget {
  spent = 0;
  private held = 0;
  private holders = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(
    readonly cap: number,
    private readonly log: (call: Call) => void = () => {},
    private readonly whole?: Budget,
  ) {}

  /** A part of this budget, for work that must leave some for what follows. */
  share(usd: number): Budget {
    return new Budget(Math.min(usd, this.cap), undefined, this);
  }

  /** Waits until every call under way is in the log. */
  async settled(): Promise<void> {
    while (this.holders > 0) await new Promise<void>((wake) => this.waiting.push(wake));
  }

  /**
   * Sets aside `most`, waiting for calls under way if they may free enough. Where that much will never be free, it sets
   * aside all that is, down to `least`.
   */
  async reserve(most: number, least = most): Promise<Reservation> {
    const free = () => this.cap - this.spent - this.held;
    while (free() < most && this.holders > 0 && this.cap - this.spent >= least) {
      await new Promise<void>((wake) => this.waiting.push(wake));
    }
    if (free() < least) throw new OverBudgetError(`The budget of ${dollars(this.cap)} is used up; --budget raises it.`);
    const usd = Math.min(most, free());
    this.held += usd;
    this.holders++;
    let isOpen = true;
    const release = (call?: Call) => {
      if (!isOpen) return;
      isOpen = false;
      this.held = --this.holders > 0 ? this.held - usd : 0;
      this.spent += call?.usd ?? 0;
      for (const wake of this.waiting.splice(0)) wake();
      if (call) this.log(call);
    };
    const outer = await this.whole?.reserve(usd, least).catch((error) => {
      release();
      throw error;
    });
    return {
      usd: outer?.usd ?? usd,
      settle: (call) => {
        outer?.settle(call);
        release(call);
      },
    };
  }
}
