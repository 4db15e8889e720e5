import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";

const ruff = JSON.parse(readFileSync(packagePath("tools", "ruff.json"), "utf8"));
const ruffWith = (changes: object) => fileWith("spec.json", JSON.stringify({ ...ruff, ...changes }));

test("lists the shipped linters and the user's", async () => {
  const { tools } = await fixhuntJson("tools", "--tool-file", ruffWith({ id: "mine", version: "0.0.1" }));
  expect(tools).toContainEqual({ id: "mine", version: "0.0.1", language: "python", installed: false });
  expect((await fixhunt("tools")).stdout).toMatch(/^unicorn +[\d.]+ +javascript +install/m);
});

test("passes a sound spec", async () => {
  expect(await fixhuntJson("tools", "test", "ruff@0.9.6")).toMatchObject({ exitCode: 0, ok: true });
});

test.each([
  [{ example: undefined }, 'The spec has no "example"'],
  [{ refusal: undefined }, "FAILED  fails on an unknown rule"],
  [{ fix: { ...ruff.fix, batch: ["true"] } }, "FAILED  fixes a batch"],
])("fails a spec with %j", async (changes, reason) => {
  const { stdout, exitCode } = await fixhunt("tools", "test", ruffWith(changes));
  expect(stdout).toContain(reason);
  expect(exitCode).toBe(2);
});
