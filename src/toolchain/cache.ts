import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SetupError } from "../core/errors.js";
import { cacheFolder } from "../core/paths.js";
import { run } from "./run.js";

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/** One way to obtain a program. */
export interface Source {
  name: string;
  /** Leaves the executable in `folder/bin`. `scratch` is removed afterwards. */
  fetch(folder: string, scratch: string): Promise<unknown>;
}

/** Installs that were killed leave their folders behind. A recent one may be another process at work. */
async function removeAbandoned(staging: string): Promise<void> {
  for (const name of await readdir(staging)) {
    const path = join(staging, name);
    const entry = await stat(path).catch(() => undefined);
    if (entry && Date.now() - entry.mtimeMs > ABANDONED_AFTER_MS) await rm(path, { recursive: true, force: true });
  }
}

async function makeScratch(destination: string): Promise<string> {
  const staging = join(cacheFolder(), "staging");
  try {
    for (const folder of [staging, dirname(destination)]) await mkdir(folder, { recursive: true });
    await removeAbandoned(staging);
    return await mkdtemp(join(staging, "install-"));
  } catch (cause) {
    throw new SetupError(
      `Cannot write to the cache: ${(cause as Error).message}. Set FIXHUNT_CACHE to a folder that you can write to.`,
    );
  }
}

/**
 * Fills `destination` from the first source that gives `bin/<binary>`. The folder appears whole, in one rename, so
 * processes may race. Returns nothing on success, and otherwise each source's failure.
 */
export async function fillCache(
  destination: string,
  binary: string,
  sources: Source[],
): Promise<Failure[] | undefined> {
  const failures: Failure[] = [];
  for (const source of sources) {
    const scratch = await makeScratch(destination);
    const folder = join(scratch, "result");
    try {
      await source.fetch(folder, scratch);
      if (!existsSync(join(folder, "bin", binary))) throw new Error(`the package has no program named ${binary}`);
      // Under root, programs run as another user, whatever the umask was.
      await run("chmod", ["-R", "a+rX", folder]);
      await rename(folder, destination);
      return undefined;
    } catch (error) {
      if (existsSync(join(destination, "bin", binary))) return undefined; // Another process was quicker.
      failures.push({ source: source.name, error: error as Error });
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }
  return failures;
}

export interface Failure {
  source: string;
  error: Error;
}

export const listFailures = (failures: Failure[]): string =>
  failures.map(({ source, error }) => `  ${source}: ${error.message.replaceAll("\n", "\n    ")}`).join("\n");
