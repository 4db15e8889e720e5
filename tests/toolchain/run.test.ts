import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { run } from "../../src/toolchain/run.js";
import { isSleeping, PATIENCE, processesWith, uniqueSeconds } from "../sandbox/support.js";

test("an install's command ends after ten minutes, with all that it started", async () => {
  const seconds = uniqueSeconds();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const install = run("sh", ["-c", `trap '' TERM; sleep ${seconds} & wait`]);
  while (!isSleeping(seconds)) await setTimeout(10);
  vi.advanceTimersByTime(600_000);
  vi.useRealTimers();
  await expect(install).rejects.toThrow("sh did not finish in 10 minutes.");
  await vi.waitUntil(() => processesWith(seconds).length === 0, PATIENCE);
});
