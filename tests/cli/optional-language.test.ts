import { expect, test } from "vitest";
import { doctor } from "../../src/cli/doctor.js";
import { loadLanguageSpec } from "../../src/language/spec.js";
import { findRuntime } from "../../src/toolchain/runtime.js";
import { captureOutput } from "../report/scratch.js";
import { keepOnPath, useEmptyCache } from "../toolchain/support.js";

test("without Ruby, doctor only warns, and a hunt's error says how to get it", async () => {
  useEmptyCache();
  keepOnPath();
  const printed = captureOutput();
  await doctor({ json: true });
  const { checks } = JSON.parse(printed.stdout);
  for (const [name, remedy] of [
    ["ruby", "install ruby"],
    ["rubocop", "gem"],
  ])
    expect(checks).toContainEqual({ name, status: "warning", detail: expect.stringContaining(remedy) });
  await expect(findRuntime(loadLanguageSpec("ruby").runtime)).rejects.toThrow("apt-get install ruby");
});
