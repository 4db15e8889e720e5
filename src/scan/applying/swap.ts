import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  linkSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { sha256, shortHash } from "../../core/digest.js";

/** The replacing of one file, in steps that each leave it whole. It is plain data, so that a journal can hold it. */
export interface Swap {
  path: string;
  /** Of the new content. */
  digest: string;
}

export const swapOf = (path: string, bytes: Buffer): Swap => ({ path: realpathSync(path), digest: sha256(bytes) });

/** In the file's own folder, as only a rename within one disk is atomic. */
const beside = ({ path }: Swap, version: "old" | "new") =>
  join(dirname(path), `.fixhunt-${shortHash(path)}.${version}`);

/** Only root may give a file away, and only a member to a group. */
function chownIfAllowed(path: string, uid: number, gid: number): void {
  try {
    chownSync(path, uid, gid);
  } catch (error) {
    if (!["EPERM", "EINVAL"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}

/** Does all that can run out of space: it writes the new version with the old one's mode and owner, and keeps the old. */
export function stage(swap: Swap, bytes: Buffer): void {
  const { mode, uid, gid } = statSync(swap.path);
  const next = beside(swap, "new");
  tidy(swap);
  writeFileSync(next, bytes, { mode: 0o600, flag: "wx", flush: true });
  chownIfAllowed(next, -1, gid);
  chownIfAllowed(next, uid, -1);
  chmodSync(next, mode & 0o7777);
  try {
    linkSync(swap.path, beside(swap, "old"));
  } catch {
    // Some file systems have no links.
    copyFileSync(swap.path, beside(swap, "old"));
  }
}

export const replace = (swap: Swap): void => renameSync(beside(swap, "new"), swap.path);

export const isReplaced = ({ path, digest }: Swap): boolean =>
  existsSync(path) && sha256(readFileSync(path)) === digest;

/** A file that the user has edited since is left as it is. */
export function restore(swap: Swap): void {
  if (existsSync(beside(swap, "old")) && isReplaced(swap)) renameSync(beside(swap, "old"), swap.path);
}

export function tidy(swap: Swap): void {
  for (const version of ["new", "old"] as const) rmSync(beside(swap, version), { force: true });
}
