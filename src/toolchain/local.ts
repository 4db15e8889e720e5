import { existsSync } from "node:fs";
import { access, constants, realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { SetupError } from "../core/errors.js";
import type { Installation } from "./installation.js";
import { onPath, probe } from "./run.js";

/** The libraries that an executable loads from beyond the system's folders, by the paths that it looks for. */
export async function privateLibraries(bin: string): Promise<string[]> {
  // ldd fails on a static executable and on a script, and neither has any.
  const listing = await probe("ldd", [bin]).catch(() => "");
  const paths = [...listing.matchAll(/(?:=> |^\s*)(\/.*) \(0x/gm)].map((match) => match[1] ?? "");
  return paths.map((path) => resolve(path)).filter((path) => !/^\/(usr|lib|lib64)\//.test(path));
}

/** A build of the user's own. The sandbox is shown the file and its libraries, and nothing that lies beside them. */
export async function localTool(path: string): Promise<Installation> {
  const found = existsSync(path) ? path : onPath(path)[0];
  if (!found) throw new SetupError(`--bin ${path} does not exist. Give the path of the linter's executable.`);
  const bin = await realpath(found);
  if (!(await stat(bin)).isFile()) {
    throw new SetupError(`--bin ${path} is not a file. Give the path of the linter's executable.`);
  }
  await access(bin, constants.X_OK).catch(() => {
    throw new SetupError(`--bin ${path} is not executable. Run: chmod +x ${bin}`);
  });
  return { bin, mounts: [bin, ...(await privateLibraries(bin))] };
}
