import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { isRunning } from "./machine.js";
import { cacheFolder } from "./paths.js";

const ABANDONED_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

function remove(folder: string): void {
  // A set-up step may leave folders that even their owner cannot enter. chmod follows no link below its argument.
  spawnSync("chmod", ["-fR", "u+rwX", folder]);
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Lends `work` a private folder. One that a killed run left behind is removed by the next. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const parent = join(cacheFolder(), "scratch");
  mkdirSync(parent, { recursive: true });
  // Containers may share the cache, and a process id means something only in its own namespace.
  const namespace = String(statSync("/proc/self/ns/pid", { throwIfNoEntry: false })?.ino ?? process.platform);
  for (const name of readdirSync(parent)) {
    const [owner, pid] = name.split("-");
    const age = Date.now() - (statSync(join(parent, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (owner === namespace ? !isRunning(Number(pid)) : age > ABANDONED_AFTER_MS) remove(join(parent, name));
  }
  const folder = realpathSync(mkdtempSync(join(parent, `${namespace}-${process.pid}-`)));
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}
