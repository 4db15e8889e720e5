import { randomInt } from "node:crypto";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Host } from "../../src/core/host.js";

export const PATIENCE = { timeout: 30_000 };

/** Every user may write to it, so only a sandbox can be what refuses. */
export function openFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "fixhunt-test-"));
  chmodSync(folder, 0o777);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A length of sleep that tells one test's processes from all others. */
export const uniqueSeconds = (): string => `600.${randomInt(1e12)}`;

export function processesWith(text: string): { pid: number; argv: string[] }[] {
  return readdirSync("/proc").flatMap((name) => {
    try {
      const commandLine = readFileSync(`/proc/${name}/cmdline`, "utf8");
      return commandLine.includes(text) ? [{ pid: Number(name), argv: commandLine.split("\0") }] : [];
    } catch {
      return []; // Not a process, or not any more.
    }
  });
}

export const isSleeping = (seconds: string): boolean => processesWith(seconds).some(({ argv }) => argv[0] === "sleep");

export const quietHost: Host = { note: () => {}, signal: new AbortController().signal };
