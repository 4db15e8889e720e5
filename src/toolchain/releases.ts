import { join } from "node:path";
import { SetupError } from "../core/errors.js";
import { interruption } from "../core/interruption.js";
import { readCached, writeCached } from "../core/json-cache.js";
import { cacheFolder } from "../core/paths.js";
import type { Platform } from "./guest.js";
import { ROUTES } from "./install.js";
import type { Install, Package } from "./installation.js";
import { inOrder } from "./route.js";

const HOUR_MS = 3_600_000;

/** The stable releases that the platform can run, oldest first, by the word of the makers' own route. */
export async function releasesOf(id: string, install: Install, platform?: Platform): Promise<string[]> {
  const { from, package: pkg } = install.routes[0] as Package;
  try {
    const releases = inOrder((await ROUTES[from].releases?.(pkg, platform)) ?? []);
    if (releases.length === 0) throw new Error(`${ROUTES[from].name} lists none that runs here.`);
    return releases;
  } catch (error) {
    throw new SetupError(
      `Could not list the releases of ${id}: ${(error as Error).message}\nName a version, as in ${id}@1.2.3.`,
    );
  }
}

export const newestVersion = async (id: string, install: Install, platform?: Platform): Promise<string> =>
  (await releasesOf(id, install, platform)).at(-1) as string;

/** For what every hunt asks: the answer is kept for a day, and a failure for an hour. */
export async function recentNewestVersion(id: string, install: Install, platform?: Platform): Promise<string> {
  const path = join(cacheFolder(), "releases", `${id}-${platform?.node ?? process.versions.node}.json`);
  let known = await readCached<{ until: number; version?: string; failure?: string }>(path);
  if (!known || !(known.until > Date.now())) {
    known = await newestVersion(id, install, platform).then(
      (version) => ({ version, until: Date.now() + 24 * HOUR_MS }),
      (error: Error) => ({ failure: error.message, until: Date.now() + HOUR_MS }),
    );
    // Ctrl-C is no failure of the registry.
    interruption.throwIfAborted();
    await writeCached(path, known);
  }
  if (known.version) return known.version;
  throw new SetupError(known.failure);
}
