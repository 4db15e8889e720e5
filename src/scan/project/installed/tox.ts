import { existsSync, lstatSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { unique } from "../../../core/collections.js";
import { SetupError } from "../../../core/errors.js";
import type { Repository } from "../repository.js";
import { interpreterBehind } from "./venv.js";

const TOX = ".tox";

/** A link could lead a mount anywhere. */
const isRealFolder = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function environmentsIn({ root }: Repository, folder: string): string[] {
  if (!isRealFolder(join(root, folder))) return [];
  return readdirSync(join(root, folder))
    .map((name) => join(folder, name))
    .filter((path) => isRealFolder(join(root, path)) && isRealFolder(join(root, path, "lib")));
}

/** The environments that tox has made for the scanned folder, and whose interpreter is still there. */
export const toxEnvironments = (repository: Repository): string[] =>
  unique([repository.folder, "."])
    .flatMap((place) => environmentsIn(repository, join(place, TOX)))
    .filter((path) => existsSync(join(repository.root, path, "bin", "python")));

/** The folders of their interpreters. */
export const toxInterpreters = (repository: Repository): string[] =>
  unique(
    toxEnvironments(repository).flatMap((path) => {
      try {
        return interpreterBehind(repository, path);
      } catch (error) {
        // The tests may not use this environment, and tox says so if they do.
        if (error instanceof SetupError) return [];
        throw error;
      }
    }),
  );

/** The folders of installed packages in a folder of tox's, each with a slash. Undefined for any other folder. */
export const toxPackages = (repository: Repository, folder: string): string[] | undefined =>
  basename(folder) === TOX ? environmentsIn(repository, folder.slice(0, -1)).map((path) => `${path}/lib/`) : undefined;
