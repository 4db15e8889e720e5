import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isFullDisk, SetupError } from "../core/errors.js";
import { interruption } from "../core/interruption.js";
import { withScratch } from "../core/scratch.js";
import { CommandError, run } from "./run.js";
import { isWhole, seal } from "./seal.js";

/** One way to obtain a program. */
export interface Source {
  name: string;
  /** Leaves the executable in `folder/bin`. `scratch` is removed afterwards. */
  fetch(folder: string, scratch: string): Promise<unknown>;
}

/** Fails where another process was quicker, whose folder may be in use by now. */
async function putInPlace(folder: string, destination: string, scratch: string): Promise<void> {
  await mkdir(dirname(destination), { recursive: true });
  if (existsSync(destination) && !isWhole(destination)) await rename(destination, join(scratch, "damaged"));
  await rename(folder, destination);
}

/**
 * Fills `destination` from the first source that gives `bin/<binary>`. The folder appears whole, in one rename, so
 * processes may race, and it replaces a damaged one. Returns nothing on success, and otherwise each source's failure.
 */
export async function fillCache(
  destination: string,
  binary: string,
  sources: Source[],
): Promise<Failure[] | undefined> {
  const failures: Failure[] = [];
  for (const source of sources) {
    const error = await withScratch(async (scratch) => {
      const folder = join(scratch, "result");
      try {
        await source.fetch(folder, scratch);
        if (!existsSync(join(folder, "bin", binary))) throw new Error(`the package has no program named ${binary}`);
        // Under root, programs run as another user, whatever the umask was.
        await run("chmod", ["-R", "a+rX", folder]);
        seal(folder);
        await putInPlace(folder, destination, scratch);
        return undefined;
      } catch (error) {
        return error as Error;
      }
    });
    if (!error || isWhole(destination)) return undefined;
    interruption.throwIfAborted();
    if (isFullDisk(error instanceof CommandError ? error.output : error.message))
      throw new SetupError(`Cannot fill ${destination}: no space left on device.`);
    failures.push({ source: source.name, error });
  }
  return failures;
}

export interface Failure {
  source: string;
  error: Error;
}

export const listFailures = (failures: Failure[]): string =>
  failures.map(({ source, error }) => `  ${source}: ${error.message.replaceAll("\n", "\n    ")}`).join("\n");
