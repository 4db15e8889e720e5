import type { RunEvent } from "../core/event.js";
import type { Store } from "./store.js";

/** Stored progress is at least this far apart, in seconds of search. */
const PROGRESS_SPACING = 1;

/** Returns a listener that stores one run as it goes. */
export function runRecorder(store: Store): (event: RunEvent) => void {
  let runId: number | undefined;
  let lastProgress = Number.NEGATIVE_INFINITY;
  // Notes on installing can precede "started", and a run that never starts should leave no row.
  const waiting: RunEvent[] = [];

  return (event) => {
    if (event.type === "progress") {
      if (event.stats.seconds - lastProgress < PROGRESS_SPACING) return;
      lastProgress = event.stats.seconds;
    }
    if (event.type === "finding") store.saveFinding(event.finding);
    if (event.type === "break") store.saveBreak(event.broken);
    if (event.type === "advised") store.saveAdvice(event.id, event.program, event.advice);
    if (event.type === "call") store.saveCall(event.call);
    if (event.type === "imagined") store.keepSeeds(event.tool, event.rule, event.kept);
    if (event.type === "scanned") store.saveScan(event.report);
    if (event.type === "started") runId = store.startRun(event.command);
    waiting.push(event);
    if (runId !== undefined) for (const next of waiting.splice(0)) store.addEvent(runId, next);
  };
}
