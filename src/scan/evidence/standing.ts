import type { ChangedFile } from "../../changes/changed-file.js";
import type { Hunk, Label } from "../../core/scan.js";
import type { Fix } from "../fixes/whole.js";
import type { Gates } from "../gates/open.js";
import type { ImportGraph } from "../project/import-graph.js";
import type { NameUsers } from "../project/name-users.js";
import type { Scanner } from "../scanner.js";

/** What is known of one hunk. */
export interface Standing {
  label?: Label;
  /** Why it has a label that does not verify. */
  gap?: string;
  /** Set while its label counts only if the code is seen to run. `at load` needs no test, if the module imports alone. */
  mustRun?: "at load" | "in a test";
  /** Set where it counts only if a gate of this role has checked it. */
  mustPass?: "types" | "linter";
  /** What keeps it out of the verified patch, whatever its label. */
  objection?: string;
}

/** What one kind of evidence adds to what is known. */
export type Results = [Hunk, Standing][];

export interface Facts extends Scanner {
  fixes: Fix[];
  /** They are still running while the first evidence is gathered. */
  gates: Promise<Gates>;
  /** Made when first asked for, as it reads every file. */
  nameUsers(graph: ImportGraph): NameUsers;
  standingOf(hunk: Hunk): Standing;
}

/** Evidence that needs only one file, before and after its fixes. */
export type FileEvidence = (changed: ChangedFile, facts: Facts) => Results | Promise<Results>;

export type Evidence = (facts: Facts) => Promise<Results>;

/** Whether nothing but the layout or documentation differs. */
export const isCosmetic = ({ label }: Standing): boolean => label === "same-tree" || label === "docstring-only";
