import { setImmediate } from "node:timers/promises";
import { type ChangedFile, changedFile } from "../../changes/changed-file.js";
import { inOrder, withHunks } from "../../changes/hunks.js";
import { groupBy } from "../../core/collections.js";
import type { Fix } from "../fixes/whole.js";
import type { Workspace } from "../project/open.js";

/** Each file that the fixes change, parsed before and after all of them. */
export async function* changedFiles(workspace: Workspace, fixes: Fix[]): AsyncIterable<ChangedFile> {
  const { sources } = workspace;
  for (const [file, hunks] of groupBy(inOrder(fixes.flatMap(({ hunks }) => hunks)), ({ file }) => file)) {
    yield changedFile(workspace, file, sources.get(file) ?? "", withHunks(sources, hunks).get(file) ?? "", hunks);
    // Syntax trees are freed only between turns of the event loop.
    await setImmediate();
  }
}
