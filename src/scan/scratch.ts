import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../core/paths.js";

function remove(folder: string): void {
  // A set-up step may leave folders that even their owner cannot enter. chmod follows no link below its argument.
  execFileSync("chmod", ["-fR", "u+rwX", folder]);
  rmSync(folder, { recursive: true, force: true });
}

/** Lends `work` a private folder. One that a killed run left behind is removed by the next. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const parent = join(cacheFolder(), "scans");
  mkdirSync(parent, { recursive: true });
  for (const name of readdirSync(parent)) {
    if (!existsSync(`/proc/${Number.parseInt(name, 10)}`)) remove(join(parent, name));
  }
  const folder = realpathSync(mkdtempSync(join(parent, `${process.pid}-`)));
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}
