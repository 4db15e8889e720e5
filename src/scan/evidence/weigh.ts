import { type Hunk, LABELS, type Label } from "../../core/scan.js";
import type { Fix } from "../fixes/whole.js";
import type { Gates } from "../gates/open.js";
import type { ImportGraph } from "../project/import-graph.js";
import { NameUsers } from "../project/name-users.js";
import type { Scanner } from "../scanner.js";
import { annotationsRead } from "./annotations.js";
import { staleBuilds } from "./builds.js";
import { changedFiles } from "./changed-files.js";
import { sameCode } from "./compiled.js";
import { directives } from "./directives.js";
import { executed } from "./execution.js";
import { gated } from "./gated.js";
import { importsKept } from "./imports.js";
import type { Evidence, Facts, FileEvidence, Results, Standing } from "./standing.js";
import { syntaxTrees } from "./trees.js";

/** In order: each sees what the earlier ones found, and spends time only on what they left open. */
const OF_A_FILE: FileEvidence[] = [syntaxTrees, directives, annotationsRead, importsKept];
const OF_THE_PROJECT: Evidence[] = [executed, sameCode, staleBuilds, gated];

export interface Weighed {
  labelOf(hunk: Hunk): Label;
  /** The fixes that lack evidence, with why. */
  held: Map<Fix, string>;
}

/** Gathers the evidence for each fix. */
export async function weigh(scanner: Scanner, fixes: Fix[], gates: Promise<Gates>): Promise<Weighed> {
  const standings = new Map<Hunk, Standing>();
  const standingOf = (hunk: Hunk) => standings.get(hunk) ?? {};
  const add = (results: Results) => {
    for (const [hunk, news] of results) {
      const known = standingOf(hunk);
      standings.set(hunk, { ...known, ...news, objection: known.objection ?? news.objection });
    }
  };
  let users: NameUsers | undefined;
  const nameUsers = (graph: ImportGraph) => {
    users ??= new NameUsers(graph, scanner.workspace.repository.files);
    return users;
  };
  const facts: Facts = { ...scanner, fixes, gates, nameUsers, standingOf };
  for await (const changed of changedFiles(scanner.workspace, fixes))
    for (const evidence of OF_A_FILE) add(await evidence(changed, facts));
  for (const evidence of OF_THE_PROJECT) add(await evidence(facts));

  const labelOf = (hunk: Hunk) => standingOf(hunk).label ?? "unknown";
  const reasonOf = (hunk: Hunk) =>
    standingOf(hunk).objection ??
    (LABELS[labelOf(hunk)].verifies ? [] : (standingOf(hunk).gap ?? "Nothing vouches for it."));
  const held = fixes.flatMap((fix) =>
    fix.hunks
      .flatMap(reasonOf)
      .slice(0, 1)
      .map((reason) => [fix, reason] as const),
  );
  return { labelOf, held: new Map(held) };
}
