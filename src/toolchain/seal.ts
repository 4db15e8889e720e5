import { chmodSync, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../core/digest.js";
import { checked, withDigest } from "../core/json-cache.js";

/** Lists what a cached folder held when it was made. A linter that is cut short crashes, which would pass for a finding. */
const SEAL = ".seal";

type Entry = [path: string, size: number, mode: number, digest: string];

/** The kind of file, and its owner's permissions. A copy of the cache may have other permissions for other users. */
const modeOf = ({ mode }: Stats) => mode & 0o170500;

const digestOfFile = (path: string, stats: Stats) =>
  sha256(stats.isSymbolicLink() ? readlinkSync(path) : readFileSync(path));

function entriesIn(folder: string, below = ""): Entry[] {
  return readdirSync(join(folder, below)).flatMap((name): Entry[] => {
    const path = join(below, name);
    const stats = lstatSync(join(folder, path));
    if (stats.isDirectory()) return entriesIn(folder, path);
    return [[path, stats.size, modeOf(stats), digestOfFile(join(folder, path), stats)]];
  });
}

export function seal(folder: string): void {
  const path = join(folder, SEAL);
  writeFileSync(path, withDigest(entriesIn(folder)));
  // An image's cache is filled by one user and read by another.
  chmodSync(path, 0o644);
}

function isUnchanged(folder: string, [name, size, mode, digest]: Entry, sealedAt: number): boolean {
  const path = `${folder}/${name}`;
  const stats = lstatSync(path);
  if (stats.size !== size || modeOf(stats) !== mode) return false;
  // Every command asks, so only a file that was written since is read.
  return stats.mtimeMs <= sealedAt || digestOfFile(path, stats) === digest;
}

/** Whether a cached folder is there, with every file as it was made. */
export function isWhole(folder: string): boolean {
  try {
    const entries = checked<Entry[]>(readFileSync(join(folder, SEAL), "utf8"));
    const sealedAt = lstatSync(join(folder, SEAL)).mtimeMs;
    return entries?.every((entry) => isUnchanged(folder, entry, sealedAt)) ?? false;
  } catch {
    return false;
  }
}
