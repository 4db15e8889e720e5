import { dirname, join } from "node:path";

/** How a run sees the project: through an overlay, as a copy, or (to set it up) writing to the snapshot itself. */
export type View = "overlay" | "copy" | "direct";

/** Where the launcher finds the snapshot when it has to copy it. */
export const SNAPSHOT_FOLDER = "/.snapshot";

/** The folders between a project and one that it shares, outermost first. A copy must be able to write into them. */
export const foldersAbove = (root: string, folder: string): string[] =>
  dirname(folder) === "." ? [] : [...foldersAbove(root, dirname(folder)), join(root, dirname(folder))];
