import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
import { useEmptyCache } from "../toolchain/support.js";

const ruff = JSON.parse(readFileSync(packagePath("tools", "ruff.json"), "utf8"));
const ruffWith = (changes: object) => fileWith("spec.json", JSON.stringify({ ...ruff, ...changes }));

test("lists the shipped linters and the user's", async () => {
  const { tools } = await fixhuntJson("tools", "--tool-file", ruffWith({ id: "mine", version: "0.0.1" }));
  expect(tools).toContainEqual({ id: "mine", version: "0.0.1", language: "python", installed: false });
  expect((await fixhunt("tools")).stdout).toMatch(/^unicorn +[\d.]+ +javascript +install/m);
});

test("installs the named linters and their languages' tools, and no sandbox", async () => {
  const cache = useEmptyCache();
  const { tools, exitCode } = await fixhuntJson("tools", "install", "ruff@0.9.6", "biome");
  expect(exitCode).toBe(0);
  expect(tools).toMatchObject([
    { id: "ruff", version: "0.9.6" },
    { id: "biome" },
    { id: "ty" },
    { id: "esbuild" },
    { id: "tsc" },
  ]);
  for (const { bin } of tools) expect(existsSync(bin)).toBe(true);
  expect(readdirSync(cache).sort()).toEqual(["scratch", "tools"]);
  expect(readdirSync(join(cache, "tools"))).toHaveLength(5);
  expect((await fixhunt("tools")).stdout).toMatch(/^biome .* installed$/m);
  expect(await fixhunt("tools", "install", "biome")).toMatchObject({ exitCode: 0, stderr: "" });
});

test.each([
  [["ruff", "nonesuch"], 'Unknown linter "nonesuch"'],
  [["ruff@../1"], "is not a version number"],
  [["biome@1.7.3"], "The oldest that works is 1.9.0"],
])("installs nothing for %j", async (named, reason) => {
  const cache = useEmptyCache();
  const { stderr, exitCode } = await fixhunt("tools", "install", ...named);
  expect(stderr).toContain(reason);
  expect([exitCode, readdirSync(cache)]).toEqual([2, []]);
});

test("passes a sound spec", async () => {
  expect(await fixhuntJson("tools", "test", "ruff@0.9.6")).toMatchObject({ exitCode: 0, ok: true });
});

test("tries the oldest version too, unless one is named", async () => {
  const { checks, exitCode } = await fixhuntJson("tools", "test", ruffWith({ overrides: undefined }));
  expect(exitCode).toBe(2);
  expect(checks.filter(({ failure }) => failure)).toMatchObject([
    {
      name: "0.1.0, the oldest: installs, and lists the example's rule",
      failure: expect.stringContaining("unexpected argument"),
    },
  ]);
});

test.each([
  [{ example: undefined }, 'The spec has no "example"'],
  [{ refusal: undefined }, "FAILED  fails on an unknown rule"],
  [{ fix: { ...ruff.fix, batch: ["true"] } }, "FAILED  fixes a batch"],
])("fails a spec with %j", async (changes, reason) => {
  const { stdout, exitCode } = await fixhunt("tools", "test", ruffWith({ ...changes, oldest: undefined }));
  expect(stdout).toContain(reason);
  expect(exitCode).toBe(2);
});
