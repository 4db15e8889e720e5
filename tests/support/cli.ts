import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { packagePath } from "../../src/core/paths.js";
import { scratchFolder } from "../report/scratch.js";

/** Runs the built command as a user would. */
export const fixhunt = (...args: string[]) =>
  execa(process.execPath, [packagePath("dist", "fixhunt.cjs"), ...args], {
    reject: false,
    env: { NO_COLOR: "1" },
  });

export async function fixhuntJson(...args: string[]) {
  const { stdout, stderr, exitCode } = await fixhunt(...args, "--json");
  if (!stdout) throw new Error(`fixhunt ${args.join(" ")} exited with ${exitCode}: ${stderr}`);
  return { exitCode, ...JSON.parse(stdout) };
}

/** A file that lasts for one test. */
export function fileWith(name: string, content: string | Uint8Array, mode = 0o644): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content, { mode });
  return path;
}
