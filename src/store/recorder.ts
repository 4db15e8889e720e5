import type { Command, RunEvent } from "../core/event.js";
import type { Store } from "./store.js";

/** Stored progress is at least this far apart, in seconds of search. */
const PROGRESS_SPACING = 0.25;

/** The run that a server made for a job. What an isolated one finds stays in its events, for its owner alone. */
export interface Destination {
  runId: number;
  isIsolated: boolean;
}

export const takesOwnCode = (command: Command): boolean => command !== "hunt" && command !== "sweep";

/** Returns a listener that stores one run as it goes. */
export function runRecorder(store: Store, job?: Destination): (event: RunEvent) => void {
  let runId = job?.runId;
  let lastProgress = Number.NEGATIVE_INFINITY;
  // Notes on installing can precede "started", and a run that never starts should leave no row.
  const waiting: RunEvent[] = [];

  return (event) => {
    if (event.type === "progress") {
      if (event.stats.seconds - lastProgress < PROGRESS_SPACING) return;
      lastProgress = event.stats.seconds;
    }
    store.exclusively(() => {
      if (event.type === "call") store.ledger.add(event.call);
      if (!job?.isIsolated) share(store, event);
      if (event.type === "started") {
        const { command, rule } = event;
        runId ??= store.runs.add({
          command,
          tool: "",
          subject: rule,
          isPrivate: event.isPrivate ?? takesOwnCode(command),
        });
      }
      waiting.push(event);
      if (runId !== undefined) for (const next of waiting.splice(0)) store.runs.addEvent(runId, next);
    });
  };
}

function share(store: Store, event: RunEvent): void {
  if (event.type === "finding" || event.type === "mended") store.saveFinding(event.finding);
  if (event.type === "break") store.saveBreak(event.broken);
  if (event.type === "advised") store.saveAdvice(event);
  if (event.type === "imagined") store.seeds.keep(event.tool, event.rule, event.kept);
  if (event.type === "scanned") store.saveScan(event.report);
}
