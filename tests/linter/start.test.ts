import { expect, test } from "vitest";
import { trialOf } from "../../src/hunt/conformance.js";
import { openTool } from "../../src/hunt/open.js";
import { fileWith } from "../support/cli.js";
import { linterOn } from "../support/project-linter.js";
import { host } from "../support/subjects.js";

const argv = ["{bin}", "--py39-plus", "{files}"];
const reader = { format: "regex", records: "Rewriting (?<file>\\S+)" };

/** Its launcher does not find its library without PYTHONPATH, and then exits 1, as it does after a fix. */
const pyupgrade = (more = {}) => [
  fileWith(
    "pyupgrade.json",
    JSON.stringify({
      id: "pyupgrade",
      language: "python",
      version: "3.21.0",
      rulePattern: "^pyupgrade$",
      install: { binary: "pyupgrade", routes: [{ from: "pypi", package: "pyupgrade" }] },
      versionCommand: ["echo", "3.21.0"],
      catalogue: { argv: ["echo", '[{"id":"pyupgrade"}]'], reader: { format: "json", fields: { id: "{id}" } } },
      lint: { argv, reader: { ...reader, fields: { file: "{file}", message: "would rewrite" } } },
      fix: { argv },
      statuses: [0, 1],
      signs: [],
      example: { rule: "pyupgrade", extension: "py", program: "print(set([1, 2]))\n" },
      project: {
        configs: [],
        versions: [],
        scopes: { project: [], named: [], all: [] },
        lint: { argv: ["{bin}", "{paths}"], reader: { ...reader, fields: { file: "{file}", rule: "pyupgrade" } } },
        fix: ["{bin}", "{paths}"],
        advice: { config: "", comment: "" },
      },
      ...more,
    }),
  ),
];
const trialWith = async (toolFile: string[]) => trialOf(await openTool({ tool: "pyupgrade", toolFile }, host));
const ITS_OWN_ERROR = "ModuleNotFoundError: No module named 'pyupgrade'";

test.each(["lint", "fix"])("a %s by a linter that cannot start shows its own error", async (command) => {
  const { linter, selection, program } = await trialWith(pyupgrade());
  await expect(linter[command](selection, [program, program])).rejects.toThrow(ITS_OWN_ERROR);
});

test("so does its lint of a project", async () => {
  const linter = await linterOn("pyupgrade", { "a.py": "set([1])\n" }, undefined, pyupgrade());
  await expect(linter.lint({ unsafe: false, texts: new Map([["a.py", "set([1])\n"]]) })).rejects.toThrow(ITS_OWN_ERROR);
});

test("with its library it works, though it prints only to stderr, and so do its plain commands", async () => {
  const { linter, selection, program } = await trialWith(pyupgrade({ env: { PYTHONPATH: "{bin}/../.." } }));
  expect(await linter.lint(selection, [program])).toHaveLength(1);
  expect(await linter.fix(selection, [program])).toEqual([{ type: "fixed", text: "print({1, 2})\n" }]);
  expect(await linter.fixPlainly(selection, program)).toBe("print({1, 2})\n");
});
