import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { localTool } from "../../src/toolchain/install.js";
import { onPath } from "../../src/toolchain/run.js";
import { openFolder } from "../sandbox/support.js";
import { outputInSandbox, writeScript } from "./support.js";

it("follows a link and shows nothing that lies beside the file", async () => {
  const folder = openFolder();
  symlinkSync(writeScript(folder, "linter", `ls ${folder}`), join(folder, "link"));
  expect(await outputInSandbox(await localTool(join(folder, "link")))).toBe("linter");
});

it.runIf(onPath("cc").length > 0)("brings a build's own libraries, without which it cannot start", async () => {
  const cwd = openFolder();
  const cc = (input: string, ...args: string[]) => execFileSync("cc", ["-xc", "-", ...args], { cwd, input });
  cc('int puts(const char *); void f(void) { puts("linked"); }', "-shared", "-fPIC", "-o", "libf.so");
  cc("void f(void); int main(void) { f(); }", "-L.", "-lf", "-Wl,-rpath,$ORIGIN", "-o", "linter");
  const tool = await localTool(join(cwd, "linter"));
  expect(await outputInSandbox(tool)).toBe("linked");
  await expect(outputInSandbox({ ...tool, mounts: [tool.bin] })).rejects.toThrow(/Could not start .*libf\.so/);
});

it("says what is wrong with a path", async () => {
  const folder = openFolder();
  writeFileSync(join(folder, "plain"), "");
  await expect(localTool(join(folder, "missing"))).rejects.toThrow("does not exist");
  await expect(localTool(folder)).rejects.toThrow("is not a file");
  await expect(localTool(join(folder, "plain"))).rejects.toThrow("chmod +x");
});
