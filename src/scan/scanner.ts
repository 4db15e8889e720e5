import type { Fixer } from "./fixes/fixer.js";
import type { ImportGraph } from "./project/import-graph.js";
import type { Workspace } from "./project/open.js";
import type { Tally } from "./tally.js";
import type { Referee } from "./testing/referee.js";
import type { Suite } from "./testing/suite.js";

/** What every step of a scan works with. */
export interface Scanner {
  workspace: Workspace;
  fixer: Fixer;
  suite: Suite;
  referee: Referee;
  graph: ImportGraph | undefined;
  /** Whether a finding lists every test that its rule breaks at any site. That costs a run, and a baseline needs it. */
  listsAllTests: boolean;
  tally: Tally;
}
