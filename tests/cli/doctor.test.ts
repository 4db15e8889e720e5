import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { doctor } from "../../src/cli/doctor.js";
import type { Sandbox } from "../../src/sandbox/sandbox.js";
import { checkNetwork, checkSecrets } from "../../src/toolchain/sandboxes/checks.js";
import { captureOutput } from "../report/scratch.js";
import { openFolder } from "../sandbox/support.js";
import { keepOnPath, setVariable, useEmptyCache } from "../toolchain/support.js";

async function runDoctor(options: { json?: boolean }) {
  const printed = captureOutput();
  const code = await doctor(options);
  return { code, output: printed.stdout };
}

it("passes on a working machine", async () => {
  const { code, output } = await runDoctor({ json: true });
  const names = ["node", "cache", "home", "sandbox", "network", "secrets", "python", "ruff"];
  expect(JSON.parse(output)).toEqual({
    ok: true,
    checks: expect.arrayContaining(names.map((name) => ({ name, status: "ok", detail: expect.any(String) }))),
  });
  expect(code).toBe(0);
});

it("reports every fault with its remedy, and exits 2", async () => {
  useEmptyCache();
  keepOnPath();
  writeFileSync(setVariable("FIXHUNT_HOME", join(openFolder(), "file")), "");
  const { code, output } = await runDoctor({});
  expect(output).toMatch(/failed +home .*Set FIXHUNT_HOME/);
  expect(output).toMatch(/failed +sandbox .*needs bubblewrap.*needs Podman or Docker/s);
  expect(output).toMatch(/failed +python .*Found no Python/);
  expect(output).toMatch(/failed +ruff .*Put one of python3/);
  expect(code).toBe(2);
});

it("notices a back end that isolates nothing", async () => {
  const bare: Sandbox = {
    name: "none",
    enforces: [],
    prepare: async () => ({ id: "" }),
    async run(_image, { argv: [command = "", ...args] }) {
      // Out here process 1 is the machine's own, and none of this test's business.
      const ownArgs = args.map((arg) => arg.replace("/proc/1/", "/proc/self/"));
      const output = await promisify(execFile)(command, ownArgs, { encoding: "buffer" });
      return { ...output, status: 0, truncated: false, files: new Map() };
    },
  };
  await expect(checkNetwork(bare)).rejects.toThrow("reached a listener");
  await expect(checkSecrets(bare)).rejects.toThrow("read a decoy");
});
