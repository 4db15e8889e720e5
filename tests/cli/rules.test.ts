import { expect, test } from "vitest";
import { fixhunt, fixhuntJson } from "../support/cli.js";

test("lists the fixable rules, and says which a plain hunt leaves out", async () => {
  const { stdout } = await fixhunt("rules", "biome@2.0.0");
  expect(stdout).toMatch(/^style\/useConst$/m);
  expect(stdout).toMatch(/^style\/useTemplate +needs --unsafe$/m);
  expect(stdout).toMatch(/^style\/useSelfClosingElements +not run: For JSX/m);
  expect(stdout).not.toContain("complexity/noForEach");
});

test("--all adds the rules without a fix", async () => {
  const { tool, rules } = await fixhuntJson("rules", "biome@2.0.0", "--all");
  expect(tool).toEqual({ id: "biome", version: "2.0.0" });
  expect(rules).toContainEqual(expect.objectContaining({ id: "complexity/noForEach", fix: "none" }));
});

test("an unknown linter lists the choices", async () => {
  expect(await fixhunt("rules", "nonesuch")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("oxlint") });
});
