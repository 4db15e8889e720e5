import type { Fixer } from "./fixes/fixer.js";
import type { ImportGraph } from "./import-graph.js";
import type { Workspace } from "./open.js";
import type { Referee } from "./referee.js";
import type { Suite } from "./suite.js";
import type { Tally } from "./tally.js";

/** What every step of a scan works with. */
export interface Scanner {
  workspace: Workspace;
  fixer: Fixer;
  suite: Suite;
  referee: Referee;
  graph: ImportGraph | undefined;
  tally: Tally;
}
