import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { SetupError } from "../../../core/errors.js";
import { installedFolders } from "../../../toolchain/runtime.js";
import type { Repository } from "../repository.js";
import type { PackageFolder } from "./kind.js";

/**
 * The interpreter behind a virtual environment. The repository says where that is, so it is believed only if an
 * interpreter with its standard library is really there. Nothing is run to find out.
 */
export function interpreterBehind(repository: Repository, folder: string): string[] {
  const home = /^home *= *(.+)$/m.exec(repository.read(join(folder, "pyvenv.cfg")) ?? "")?.[1]?.trim();
  if (home === undefined) return [];
  const link = join(repository.root, folder, "bin", "python");
  const real = existsSync(link) ? realpathSync(link) : "";
  const prefix = dirname(dirname(real));
  const library = join(prefix, "lib");
  const isInstallation =
    /^(python|pypy)[\d.]*t?$/.test(basename(real)) &&
    existsSync(library) &&
    readdirSync(library).some((name) => /^(python|pypy)\d/.test(name) && existsSync(join(library, name, "os.py")));
  if (!isInstallation) {
    throw new SetupError(
      `${folder} does not lead to a real installation of its interpreter. Make it again, or remove it and use --setup.`,
    );
  }
  // What lies in the project is in its view already, and a link there could lead a mount anywhere.
  const isOutside = (path: string) => !`${resolve(path)}/`.startsWith(`${repository.root}/`);
  if (!isOutside(prefix)) return [];
  // The link may name the installation by another path, but one that the repository cannot have made.
  const isAlias =
    home === resolve(home) && isOutside(home) && existsSync(home) && realpathSync(dirname(home)) === prefix;
  return [prefix, ...(isAlias ? [dirname(home)] : [])].flatMap(installedFolders);
}

export const venv: PackageFolder = {
  mounts: interpreterBehind,
  misfit: (repository, folder) =>
    repository.has(join(folder, "pyvenv.cfg")) ? "it leads to an interpreter on this machine" : undefined,
};
