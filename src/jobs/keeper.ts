import type { RunEvent } from "../core/event.js";
import { publishPatches, publishStored } from "../report/evidence.js";
import { type Destination, runRecorder } from "../store/recorder.js";
import type { Store } from "../store/store.js";

/** Returns a listener that stores one run, and keeps its sheets and patches up to date. */
export function keeper(store: Store, job?: Destination): (event: RunEvent) => void {
  const record = runRecorder(store, job);
  return (event) => {
    record(event);
    if (job?.isIsolated) return;
    if (event.type === "finding" || event.type === "mended") publishStored(store, event.finding.id);
    if (event.type === "break") publishStored(store, event.broken.id);
    if (event.type === "advised") publishStored(store, event.id);
    if (event.type === "scanned") publishPatches(event.report);
  };
}
