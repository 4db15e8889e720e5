import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { CHECKS, trialOf } from "../../src/hunt/conformance.js";
import { hunt } from "../../src/hunt/hunt.js";
import { openSubject, openTool } from "../../src/hunt/open.js";
import { scratchFolder } from "../report/scratch.js";
import { fileWith } from "../support/cli.js";
import { linterOn } from "../support/project-linter.js";
import { collect, host } from "../support/subjects.js";

const SPEC = packagePath("tests", "data", "acme.json");
const acme = JSON.parse(readFileSync(SPEC, "utf8"));

describe("a plugin that is not published", async () => {
  const trial = await trialOf(await openTool({ tool: "acme", toolFile: [SPEC] }, host));
  test.each(CHECKS)("$name", ({ run }) => run(trial));

  test("runs on its base's release, under its own name and version", () => {
    const { install } = trial.linter.reproduction(trial.selection, trial.program);
    expect(install.flat().at(-1)).toBe("eslint@10.17.0");
    expect(trial.linter.tool).toEqual({ id: "acme", version: "0.1.0" });
  });

  test.each(["acme@9.0.0", "acme@latest"])("has no release %s", async (tool) => {
    await expect(openTool({ tool, toolFile: [SPEC] }, host)).rejects.toThrow("its only version is 0.1.0");
  });

  test("is hunted", async () => {
    const subject = await openSubject("acme/prefer-includes", { toolFile: [SPEC] }, host);
    const options = { seed: 1, seconds: Number.POSITIVE_INFINITY, programs: 300, userFiles: [], signal: host.signal };
    const events = await collect(hunt(subject, options));
    expect(events.filter(({ type }) => type === "finding").map(({ finding }) => finding.kind)).toContain("behaviour");
  });

  test("lints a project", async () => {
    const text = "console.log(!1 ? 2 : 3);\n";
    const linter = await linterOn("acme", { "a.mjs": text }, ["acme/flip-ternary"], [SPEC]);
    const { reports } = await linter.lint({ unsafe: false, texts: new Map([["a.mjs", text]]) });
    expect(reports).toMatchObject([{ rule: "acme/flip-ternary", edits: [{ start: 12, end: 22, text: "1 ? 3 : 2" }] }]);
  });

  test("is read afresh after a change, and its hidden files are not shown", async () => {
    const checkout = join(scratchFolder(), "plugin");
    cpSync(packagePath("tests", "data", acme.checkout), checkout, { recursive: true });
    const toolFile = [fileWith("acme.json", JSON.stringify({ ...acme, checkout }))];
    const open = async () => (await openTool({ tool: "acme", toolFile }, host)).linter;
    const before = await open();
    const { builtAt } = before;
    expect(await before.rules()).toHaveLength(2);

    writeFileSync(join(checkout, ".npmrc"), "");
    const name = 'require("node:fs").existsSync(__dirname + "/../.npmrc") ? "shown" : "hidden"';
    writeFileSync(join(checkout, "lib/index.js"), `module.exports = { rules: { [${name}]: {} } };`);
    const after = await open();
    expect(await after.rules()).toMatchObject([{ id: "acme/hidden" }]);
    expect(after.builtAt).toBeGreaterThan(builtAt);
  });
});

test("a plugin that is nowhere fails with Node's own words", async () => {
  const variables = { plugin: "{ plugins: { acme: require('eslint-plugin-acme') } }" };
  const toolFile = [fileWith("acme.json", JSON.stringify({ ...acme, checkout: undefined, variables }))];
  await expect(openSubject("acme/flip-ternary", { toolFile }, host)).rejects.toThrow(
    "Cannot find module 'eslint-plugin-acme'",
  );
});
