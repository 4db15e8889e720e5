import { mkdirSync } from "node:fs";
import { expect, it } from "vitest";
import type { Runtime } from "../../src/toolchain/installation.js";
import { findRuntime } from "../../src/toolchain/runtime.js";
import { openFolder } from "../sandbox/support.js";
import { keepOnPath, outputInSandbox, setVariable, writeScript } from "./support.js";

const PYTHON: Runtime = {
  name: "Python",
  commands: ["python3", "python"],
  probe: ["-c", "import sys; print(sys.version.split()[0], sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"],
  versions: ">=3.8",
  image: "docker.io/library/python:3.12-slim",
};
const real = await findRuntime(PYTHON);

it("finds an interpreter that runs in the sandbox as the same version", async () => {
  const printVersion = "import json, sys; print('%d.%d.%d' % sys.version_info[:3])";
  expect(await outputInSandbox(real, "-c", printVersion)).toBe(real.version);
});

it("passes over a broken command and sees through a shim", async () => {
  const folder = keepOnPath();
  writeScript(folder, "python3", "exit 1");
  writeScript(folder, "python", `exec ${real.bin} "$@"`);
  expect(await findRuntime(PYTHON)).toEqual(real);
});

it("says why each candidate will not do", async () => {
  const folder = keepOnPath();
  writeScript(folder, "python3", "echo no such version >&2; exit 1");
  writeScript(folder, "python", `exec ${real.bin} "$@"`);
  await expect(findRuntime({ ...PYTHON, versions: ">=99" })).rejects.toThrow(
    /Found no Python >=99.*\n.*python3: no such version\n.*python: it is version 3.*\nInstall one/,
  );
});

it("never mounts the home folder", async () => {
  const home = setVariable("HOME", openFolder());
  mkdirSync(`${home}/lib`);
  const bin = writeScript(home, "python3", `echo 3.12.0; echo $0; echo ${home}`);
  setVariable("PATH", home);
  expect((await findRuntime(PYTHON)).mounts).toEqual([`${home}/lib`, bin]);
});
