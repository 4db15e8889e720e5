import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "./errors.js";
import { isRunning } from "./machine.js";
import { cacheFolder } from "./paths.js";

const ABANDONED_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

const parentFolder = () => join(cacheFolder(), "scratch");

/** Containers may share the cache, and a process id means something only in its own namespace. */
const namespace = () => String(statSync("/proc/self/ns/pid", { throwIfNoEntry: false })?.ino ?? process.platform);

function remove(folder: string): void {
  // Loaded late, as every command starts with this module.
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  // A set-up step may leave folders that even their owner cannot enter. chmod follows no link below its argument.
  spawnSync("chmod", ["-fR", "u+rwX", folder]);
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Removes the folders of runs that were killed. */
export function removeAbandonedScratch(): void {
  const parent = parentFolder();
  try {
    for (const name of existsSync(parent) ? readdirSync(parent) : []) {
      const [owner, pid] = name.split("-");
      const age = Date.now() - (statSync(join(parent, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
      if (owner === namespace() ? !isRunning(Number(pid)) : age > ABANDONED_AFTER_MS) remove(join(parent, name));
    }
  } catch {
    // A read-only cache, or a killed run's installer still at work, must not stop this command.
  }
}

function makeFolder(): string {
  try {
    mkdirSync(parentFolder(), { recursive: true });
    return realpathSync(mkdtempSync(join(parentFolder(), `${namespace()}-${process.pid}-`)));
  } catch (cause) {
    throw new SetupError(
      `Cannot write to the cache: ${(cause as Error).message}. Set FIXHUNT_CACHE to a folder that you can write to.`,
    );
  }
}

/** Lends `work` a private folder in the cache. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  removeAbandonedScratch();
  const folder = makeFolder();
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}
