import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import type { ProjectSpec } from "../../language/project.js";
import { probe } from "../../toolchain/run.js";
import type { Environment } from "./environment.js";

/** Where --setup downloads to, in the copy. */
const OWN_CACHE = ".fixhunt-packages";

/** Adds the packages of a language that keeps them outside the project: the user's, or those that --setup fetches. */
export async function withPackageCache(
  environment: Environment,
  { packageCache }: ProjectSpec,
  { root, isSetUp, bin }: { root: string; isSetUp: boolean; bin: string | undefined },
): Promise<Environment> {
  if (!packageCache) return environment;
  const at = (folder: string) => ({ ...environment, env: { ...environment.env, [packageCache.variable]: folder } });
  if (isSetUp) return at(join(root, OWN_CACHE));
  const folder = bin ? await probe(bin, packageCache.probe) : "";
  if (!isAbsolute(folder) || !existsSync(folder)) return environment;
  return { ...at(folder), mounts: [...environment.mounts, folder], folder };
}
