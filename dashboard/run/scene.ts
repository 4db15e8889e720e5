import type { Status } from "../../src/core/finding.js";
import { isOver, type Run } from "../../src/core/run.js";
import type { Timeline } from "../../src/report/timeline.js";
import type { Links } from "../links.js";

/** What a run's page needs besides its entries. The server hands it to the browser as JSON. */
export interface RunFacts {
  run: Run;
  canCancel: boolean;
  /** By cause. */
  statuses: Record<string, Status>;
  now: number;
}

/** A run at one moment. */
export interface Scene extends RunFacts {
  timeline: Timeline;
  links: Links;
  isReplay?: boolean;
}

/** From the first event on, so time in the queue does not count. */
export function spanOf({ run, timeline: { first, last }, now }: Scene): { start: number; length: number } {
  if (!first || !last) return { start: now, length: 0 };
  return { start: first.at, length: (isOver(run) ? last.at : Math.max(now, last.at)) - first.at };
}
