import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unique } from "../../core/collections.js";
import { SetupError } from "../../core/errors.js";
import type { SiteFiles } from "./static-site.js";

/** Lists the files that a render wrote, which are the only ones that the next may replace or delete. */
const MANIFEST = ".fixhunt-site.json";

const isInside = (path: unknown): path is string =>
  typeof path === "string" && path.split(/[/\\]/).every((part) => !["", ".", ".."].includes(part));

/** Deepest first. */
const foldersOf = (paths: string[]): string[] =>
  unique(paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)))).sort(
    (a, b) => b.length - a.length,
  );

function earlierFiles(folder: string): string[] {
  if (!existsSync(folder) || readdirSync(folder).length === 0) return [];
  const manifest = join(folder, MANIFEST);
  if (!lstatSync(manifest, { throwIfNoEntry: false })?.isFile())
    throw new SetupError(`${folder} has files that fixhunt did not make. Name a new or empty folder.`);
  const listed: unknown = JSON.parse(readFileSync(manifest, "utf8"));
  if (Array.isArray(listed) && listed.every(isInside)) return listed;
  throw new SetupError(`${manifest} is damaged. Name a new or empty folder.`);
}

function write(folder: string, files: SiteFiles): void {
  const [earlier, paths] = [earlierFiles(folder), [...files.keys()]];
  const ours = new Set(earlier);
  const standing = (path: string) => lstatSync(join(folder, path), { throwIfNoEntry: false });
  // A link in place of a folder would lead to someone else's files.
  const foreign =
    foldersOf([...earlier, ...paths]).findLast((path) => standing(path)?.isDirectory() === false) ??
    paths.find((path) => !ours.has(path) && standing(path));
  if (foreign) throw new SetupError(`${join(folder, foreign)} is in the way, and fixhunt did not make it. Move it.`);

  for (const path of earlier) rmSync(join(folder, path), { force: true });
  for (const path of foldersOf(earlier))
    if (standing(path) && readdirSync(join(folder, path)).length === 0) rmdirSync(join(folder, path));
  // The list comes first, so that the next render can clear up after an interrupted one.
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, MANIFEST), JSON.stringify(paths));
  for (const [path, make] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), make(), { flag: "wx" });
  }
}

/** Replaces the site in a folder, and leaves whatever else was put there, such as `.git`. */
export function writeSite(folder: string, files: SiteFiles): void {
  try {
    write(folder, files);
  } catch (cause) {
    if (!(cause instanceof SyntaxError || (cause as NodeJS.ErrnoException).syscall)) throw cause;
    throw new SetupError(`Cannot write the site to ${folder} (${(cause as Error).message}).`, { cause });
  }
}
