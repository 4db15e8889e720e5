// What senders and workers agree on. A run has a lease, which its sender renews, and an inbox, which workers fill.

import type { RunEvent } from "../../core/event.js";
import { VERSION } from "../../core/manifest.js";
import type { Ending } from "../apart.js";
import type { Work } from "../task.js";

export const PREFIX = "fixhunt";
/** Each version has its own queue, so no run mixes two. */
export const QUEUE = `jobs-${VERSION}`;

/** Workers drop a run's jobs once this is gone: its sender cancelled, or died. */
export const leaseKey = (run: string): string => `${PREFIX}:lease:${run}`;
export const inboxKey = (run: string): string => `${PREFIX}:inbox:${run}`;
export const LEASE_MS = 20_000;
export const INBOX_MS = 3 * LEASE_MS;

export interface JobData {
  run: string;
  work: Work;
  /** What further attempts may spend. Each takes its part out before it starts, so a lost one cannot be overspent. */
  usd: number;
}

export type Report =
  | { type: "began"; usd: number }
  | { type: "event"; event: RunEvent }
  /** The worker is stopping. Its calls are all logged, and the job waits again. */
  | { type: "returned" }
  /** `isLost` where calls may be missing from the log. */
  | (Ending & { isLost?: boolean });

export interface Letter {
  job: string;
  attempt: number;
  report: Report;
}
