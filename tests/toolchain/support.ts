import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import type { Installation } from "../../src/toolchain/installation.js";
import { onPath } from "../../src/toolchain/run.js";
import { openSandbox } from "../../src/toolchain/sandboxes/open.js";
import { openFolder, quietHost } from "../sandbox/support.js";

/** Opened on import, before any test changes the cache or PATH. */
const sandbox = await openSandbox(quietHost);

export async function outputInSandbox({ bin, mounts }: Installation, ...args: string[]): Promise<string> {
  const { stdout, stderr } = await sandbox.run(await sandbox.prepare({ mounts }), { argv: [bin, ...args] });
  return `${stdout}${stderr}`.trim();
}

export function setVariable(name: string, value: string): string {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return value;
}

export const useEmptyCache = (): string => setVariable("FIXHUNT_CACHE", openFolder());

/** Leaves only these commands on PATH, in a folder that it returns. */
export function keepOnPath(...commands: string[]): string {
  const folder = openFolder();
  for (const command of commands)
    for (const path of onPath(command).slice(0, 1)) symlinkSync(path, join(folder, command));
  return setVariable("PATH", folder);
}

export function writeScript(folder: string, name: string, body: string): string {
  writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return join(folder, name);
}
