import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { SetupError } from "../../core/errors.js";
import type { ProjectSpec } from "../../language/project.js";
import type { Project } from "../../sandbox/sandbox.js";
import { toxPackages } from "./installed/tox.js";
import type { Repository } from "./repository.js";

/** An ignored folder with more in it is shown through an overlay, not copied. */
const MAX_COPIED = { files: 5000, bytes: 2 ** 28 };
/** Ignored files of these names are the user's secrets, and no part of the project. */
const SECRET = /^\.(env(\..*)?|envrc|npmrc|pypirc|netrc)$/;

function isSmall(folder: string, left = { ...MAX_COPIED }): boolean {
  return readdirSync(folder, { withFileTypes: true }).every((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return isSmall(path, left);
    left.bytes -= lstatSync(path).size;
    return --left.files >= 0 && left.bytes >= 0;
  });
}

/** Links are copied as links, so nothing outside the project is read or can later be written. */
function copy(from: string, to: string, skipped: string[], shared: string[]): void {
  if (shared.includes(`${from}/`)) return;
  const stats = lstatSync(from);
  mkdirSync(stats.isDirectory() ? to : dirname(to), { recursive: true });
  if (stats.isSymbolicLink()) symlinkSync(readlinkSync(from), to);
  if (stats.isDirectory()) {
    for (const name of readdirSync(from))
      if (!skipped.includes(name) && !SECRET.test(name)) copy(join(from, name), join(to, name), skipped, shared);
  }
  if (!stats.isFile()) return;
  copyFileSync(from, to);
  // A linter must be able to fix the copy of a read-only file.
  if (!(stats.mode & 0o200)) chmodSync(to, stats.mode | 0o200);
  // Build tools go by these times.
  utimesSync(to, stats.atime, stats.mtime);
}

/**
 * Copies the project, so that the user's tree is never written and their edits during a scan do not disturb it.
 * Installed packages are copied only for a set-up step, which may change them.
 */
export function takeSnapshot(
  repository: Repository,
  { environments, caches, cacheFiles = [] }: ProjectSpec,
  forSetup: boolean,
  leftOut?: string,
): Project {
  const { root, scratch, files, ignored } = repository;
  const snapshot = join(scratch, "snapshot");
  // Linters obey .gitignore only where they see this folder.
  mkdirSync(join(snapshot, ".git"), { recursive: true });
  try {
    const others = ignored.filter(
      (path) => path !== `${leftOut}/` && !caches.includes(basename(path)) && !SECRET.test(basename(path)),
    );
    const isShared = (path: string) =>
      path.endsWith("/") && (environments.includes(basename(path)) ? !forSetup : !isSmall(join(root, path)));
    // tox writes to its folder on every run, so only the packages in it are left in place.
    const shared = others.filter(isShared).flatMap((path) => toxPackages(repository, path) ?? [path]);
    const sharedPaths = shared.map((path) => join(root, path));
    for (const path of [...files, ...others.filter((other) => !shared.includes(other))]) {
      copy(join(root, path), join(snapshot, path), [".git", ...caches], sharedPaths);
    }
    // Test runners write into these, and installed packages may be read-only.
    const emptied = shared
      .flatMap((path) => caches.map((name) => path + name))
      .filter((path) => lstatSync(join(root, path), { throwIfNoEntry: false })?.isDirectory());
    const voided = shared.flatMap((path) =>
      globSync(cacheFiles, { cwd: join(root, path), dot: true, followSymbolicLinks: false })
        .map((file) => path + file)
        .filter((file) => realpathSync(join(root, file)) === join(root, file)),
    );
    return { path: root, snapshot, shared: shared.map((path) => path.slice(0, -1)), emptied, voided };
  } catch (error) {
    throw new SetupError(`Cannot copy the project into ${scratch}: ${(error as Error).message}`);
  }
}

/** Removes what a set-up step cached of the unfixed sources. */
export function dropCaches({ snapshot }: Project, { caches, environments }: ProjectSpec): void {
  const options = {
    cwd: snapshot,
    dot: true,
    absolute: true,
    onlyDirectories: true,
    followSymbolicLinks: false,
    expandDirectories: false,
  };
  const found = globSync(
    caches.map((name) => `**/${name}`),
    { ...options, ignore: environments.map((name) => `**/${name}/**`) },
  );
  for (const folder of found) rmSync(folder, { recursive: true, force: true });
}
