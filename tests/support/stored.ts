import type { RunEvent } from "../../src/core/event.js";
import type { Finding } from "../../src/core/finding.js";
import { withStore } from "../../src/jobs/store.js";
import { runRecorder } from "../../src/store/recorder.js";
import { found, started, stats } from "../report/samples.js";

/** Stores a run as the command line would, in the FIXHUNT_HOME that is set. */
export const storeRun = (...events: RunEvent[]) => withStore((store) => events.forEach(runRecorder(store)));

export const storeHunt = (...findings: Partial<Finding>[]) =>
  storeRun(started(), ...findings.map(found), { type: "finished", stats });

export const storeCheck = (finding: Partial<Finding>) =>
  storeRun(started("check"), found({ source: "user", ...finding }), { type: "finished", stats });
