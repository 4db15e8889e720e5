import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

/** An empty folder that lasts for one test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "fixhunt-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives one test a FIXHUNT_HOME of its own. */
export function freshHome(): string {
  const home = scratchFolder();
  vi.stubEnv("FIXHUNT_HOME", home);
  onTestFinished(() => void vi.unstubAllEnvs());
  return home;
}

/** Collects what the rest of the test prints. */
export function captureOutput(): { stdout: string; stderr: string } {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    const spy = vi.spyOn(process[name], "write").mockImplementation((text) => {
      output[name] += text;
      return true;
    });
    onTestFinished(() => spy.mockRestore());
  }
  vi.stubEnv("NO_COLOR", "1");
  return output;
}
