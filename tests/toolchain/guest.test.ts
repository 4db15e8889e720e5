import { expect, it } from "vitest";
import { loadProjectSpec } from "../../src/language/project.js";
import { loadSpecs } from "../../src/linter/specs.js";
import { environmentOf } from "../../src/scan/project/environment.js";
import { Repository } from "../../src/scan/project/repository.js";
import { installTool, isInstalled, localTool } from "../../src/toolchain/install.js";
import { scratchFolder } from "../report/scratch.js";
import { projectWith } from "../support/projects.js";
import { host } from "../support/subjects.js";
import { useEmptyCache } from "./support.js";

const own = { arch: process.arch };
const other = { arch: process.arch === "x64" ? "arm64" : "x64" };
const specOf = (id: string) => loadSpecs([]).find((spec) => spec.id === id);

it.each([
  ["ruff", "0.9.6"],
  ["biome", "2.0.0"],
])("installs %s for another processor, apart from this machine's", async (id, version) => {
  useEmptyCache();
  const { install } = specOf(id);
  const { bin } = await installTool({ id, version }, install, () => {}, other);
  expect([other, own, undefined].map((each) => isInstalled({ id, version }, install, each))).toEqual([
    true,
    false,
    false,
  ]);
  await localTool(bin, install.routes, other);
  await expect(localTool(bin, install.routes, own)).rejects.toThrow(`is not a build for Linux ${own.arch}`);
});

it("holds a linter from npm to the guest's Node", async () => {
  useEmptyCache();
  const tool = { id: "eslint", version: "9.0.0" };
  const installing = installTool(tool, specOf("eslint").install, () => {}, { ...own, node: "16.0.0" });
  await expect(installing).rejects.toThrow(/and this is 16\.0\.0; the newest eslint that this Node can run is 8\./);
});

it.each([
  ["a/index.js", other, undefined],
  ["fsevents/fsevents.node", other, undefined],
  ["a/build/a.node", own, undefined],
  ["a/build/a.node", other, "node_modules"],
  [`@esbuild/linux-${own.arch}/package.json`, other, "node_modules"],
])("knows whether node_modules with %s can work on %j", async (file, platform, unusable) => {
  const root = projectWith({ [`node_modules/${file}`]: "" });
  const repository = await Repository.open(root, undefined, scratchFolder(), host);
  const runtime = { bin: "/usr/local/bin/node", mounts: [] };
  expect(environmentOf(repository, loadProjectSpec("javascript"), runtime, platform).unusable?.folder).toBe(unusable);
});
