import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { installTool, plainInstall } from "../../src/toolchain/install.js";
import type { Install } from "../../src/toolchain/installation.js";
import { newestVersion } from "../../src/toolchain/releases.js";
import { openFolder } from "../sandbox/support.js";
import { keepOnPath, useEmptyCache } from "./support.js";

const fromNpm = (pkg: string, binary = pkg): Install => ({ binary, routes: [{ from: "npm", package: pkg }] });
const install = (id: string, version: string) => installTool({ id, version }, fromNpm(id), () => {});

it("says that a version does not exist, and names one that does", async () => {
  useEmptyCache();
  await expect(install("semver", "7.0.999")).rejects.toThrow(
    /^There is no semver 7.0.999 to install.\n {2}npm: .*this Node can run is \d/,
  );
});

it.runIf(process.version.startsWith("v20."))("knows which releases this Node cannot run", async () => {
  useEmptyCache();
  await expect(install("eslint-plugin-unicorn", "66.0.0")).rejects.toThrow("needs Node >=22, and this is 20.");
  expect(await newestVersion("unicorn", fromNpm("eslint-plugin-unicorn"))).toMatch(/^65\./);
});

it("says that npm is missing", async () => {
  useEmptyCache();
  keepOnPath();
  await expect(install("semver", "7.7.1")).rejects.toThrow("npm is not on PATH");
});

it("gives plain commands with which tools share a folder", () => {
  const cwd = openFolder();
  const tools = [
    plainInstall({ id: "semver", version: "7.7.1" }, fromNpm("semver")),
    plainInstall({ id: "which", version: "5.0.0" }, fromNpm("which", "node-which")),
  ];
  for (const [command = "", ...args] of tools.flatMap(({ commands }) => commands)) execFileSync(command, args, { cwd });
  expect(tools.map(({ bin }) => existsSync(join(cwd, bin)))).toEqual([true, true]);
});

it("refuses a cached release that only the Node which installed it can run", async () => {
  useEmptyCache();
  const on = (node) =>
    installTool({ id: "semver", version: "7.7.1" }, fromNpm("semver"), () => {}, { arch: "x64", node });
  await on("20.19.0");
  await expect(on("8.0.0")).rejects.toThrow(/semver 7.7.1 needs Node >=10, and this is 8.0.0; the newest .* is \d/);
});
