import { expect, test } from "vitest";
import { openTool } from "../../src/hunt/open.js";
import { specNamed } from "../../src/linter/choice.js";
import { NO_CALL, variablesOf } from "../../src/linter/commands.js";
import { specFor } from "../../src/linter/specs.js";
import { fileWith } from "../support/cli.js";
import { linterOn } from "../support/project-linter.js";
import { host, subjectFor } from "../support/subjects.js";

test.each([
  ["ruff@0.0.292", "ruff 0.0.292 is too old. The oldest that works is 0.1.0."],
  ["biome@1.8.3", "biome 1.8.3 is too old. The oldest that works is 1.9.0."],
  ["eslint@3.19.0", "The oldest that works is 4.2.0 for scans, and 8.57.0 for hunts and checks."],
])("%s is refused before it is installed", async (tool, message) => {
  const notes: string[] = [];
  await expect(openTool({ tool }, { ...host, note: (text) => notes.push(text) })).rejects.toThrow(message);
  expect(notes).toEqual([]);
});

test("a local build is refused by the version that it prints, unless it has none yet", async () => {
  const printing = (version: string) => fileWith("biome", `#!/bin/sh\necho Version: ${version}\n`, 0o755);
  await expect(openTool({ tool: "biome", bin: printing("1.7.3") }, host)).rejects.toThrow("biome 1.7.3 is too old");
  expect((await openTool({ tool: "biome", bin: printing("0.0.0") }, host)).linter.tool.version).toBe("0.0.0");
});

test("a release may be too old for only one of hunts and scans", async () => {
  const { linter, selection } = await subjectFor("unicorn/no-zero-fractions", "oxlint@0.11.1");
  expect(await linter.fix(selection, [{ text: "f(1.0);", extension: "mjs" }])).toEqual([
    { type: "fixed", text: "f(1);" },
  ]);
  await expect(linterOn("oxlint@0.11.1", { "a.js": "" })).rejects.toThrow("as in --tool oxlint@0.12.0");
});

test.each([
  ["ruff@0.1.15", "Q000", "py", "lint.flake8-quotes = { inline-quotes = 'single' }", 'f("a")\n', "f('a')\n"],
  ["biome@1.9.4", "style/useConsistentArrayType", "ts", '{"syntax":"generic"}', "let a: T[];\n", "let a: Array<T>;\n"],
  ["oxlint@0.15.0", "typescript/array-type", "ts", '[{"default":"generic"}]', "let a: T[];\n", "let a: Array<T>;\n"],
])("%s takes the options of %s", async (tool, rule, extension, options, text, fixed) => {
  const { linter, selection } = await subjectFor(rule, tool, true);
  const programs = [
    { text, extension, options },
    { text, extension },
  ];
  expect(await linter.fix(selection, programs)).toEqual([{ type: "fixed", text: fixed }, { type: "unfixed" }]);
  expect(await linter.lint(selection, programs)).toMatchObject([[{ rule, line: 1 }], []]);
});

test("Biome 1 says which rules have a fix, and which of those are unsafe", async () => {
  const rules = await (await openTool({ tool: "biome@1.9.4" }, host)).linter.rules();
  expect(["useConst", "useTemplate", "noWith"].map((name) => rules.find((rule) => rule.name === name))).toMatchObject([
    { fixable: true, unsafeOnly: false, docs: expect.stringMatching(/^Require `const`/) },
    { fixable: true, unsafeOnly: true },
    { fixable: false },
  ]);
});

test.each([
  ["ruff@0.1.15", "a.py", { "ruff.toml": 'select = ["F541"]\nignore = ["E999"]\n' }],
  ["biome@1.9.4", "a.js", { "biome.json": "{}" }],
  ["oxlint@0.15.0", "a.js", {}],
])("%s names a file that it cannot read", async (tool, file, config) => {
  const linter = await linterOn(tool, { ...config, [file]: ") = = (\n" });
  const { unread } = await linter.lint({ unsafe: false, texts: new Map([[file, ") = = (\n"]]) });
  expect(unread).toMatchObject([{ file }]);
});

test.each([
  ["0.1.15", "12"],
  ["0.9.6", "13"],
  ["0.16.9", "14"],
])("under Python 3.14, ruff %s targets 3.%s", (version, minor) => {
  const setup = { spec: specFor(specNamed("ruff"), version), variables: { major: "3", minor: "14" } };
  expect(variablesOf(setup, NO_CALL)).toMatchObject({ major: "3", minor });
});
