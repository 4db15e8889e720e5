import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
import { projectWith } from "../support/projects.js";

const javascript = (pkg: string, version: string, config: Record<string, string>, body: string) => ({
  ...config,
  "package.json": JSON.stringify({
    type: "module",
    scripts: { test: "node --test" },
    devDependencies: { [pkg]: version },
  }),
  "lib.js": `export function one() {\n${body}}\n`,
  "lib.test.js":
    'import assert from "node:assert";\nimport test from "node:test";\nimport { one } from "./lib.js";\ntest("one", () => assert.equal(one(), 1));\n',
});

const ruff = (version: string) => ({
  "pyproject.toml": '[tool.ruff]\nselect = ["UP032"]\n',
  "requirements-dev.txt": `ruff==${version}\n`,
  "lib.py": 'def one():\n    a = dict(b=1)\n    return "{}".format(len(a))\n',
  "test_lib.py":
    'import unittest\n\nimport lib\n\n\nclass T(unittest.TestCase):\n    def test_one(self):\n        self.assertEqual(lib.one(), "1")\n',
});
const biome = (version: string) =>
  javascript("@biomejs/biome", version, { "biome.json": "{}\n" }, "  let a = 1;\n  return Math.pow(a, 2);\n");
const oxlint = (version: string) =>
  javascript(
    "oxlint",
    version,
    { ".oxlintrc.json": '{ "rules": { "unicorn/no-zero-fractions": "warn" } }\n' },
    "  const a = 1.0;\n  return a + 0xa - 10;\n",
  );

const RUFF = { file: "lib.py", own: 'f"{len(a)}"', rule: "C408", named: '{"b": 1}' };
const BIOME = { file: "lib.js", own: "const a", rule: "style/useExponentiationOperator", named: "a ** 2" };
const OXLINT = { file: "lib.js", own: "a = 1;", rule: "unicorn/number-literal-case", named: "0xA" };

describe.each([
  ["ruff", "0.1.0", ruff, RUFF],
  ["ruff", "0.1.15", ruff, RUFF],
  ["biome", "1.9.0", biome, BIOME],
  ["biome", "1.9.4", biome, BIOME],
  ["oxlint", "0.12.0", oxlint, OXLINT],
  ["oxlint", "0.15.0", oxlint, OXLINT],
  ["oxlint", "0.16.12", oxlint, OXLINT],
])("a project that pins %s %s", (_, version, filesFor, { file, own, rule, named }) => {
  async function afterScan(...flags: string[]): Promise<string> {
    const root = projectWith(filesFor(version));
    const scanned = await fixhunt("scan", root, ...flags);
    expect(scanned).toMatchObject({ exitCode: 0 });
    expect(scanned.stdout + scanned.stderr).toContain(version);
    expect(await fixhunt("apply", root)).toMatchObject({ exitCode: 0 });
    return readFileSync(join(root, file), "utf8");
  }

  test("gets the fixes of its own rules", async () => {
    const text = await afterScan();
    expect([text.includes(own), text.includes(named)]).toEqual([true, false]);
  });

  test("gets only those of --rules, with --unsafe", async () => {
    const text = await afterScan("--rules", rule, "--unsafe");
    expect([text.includes(own), text.includes(named)]).toEqual([false, true]);
  });
});

describe.each([
  ["ruff@0.1.15", "E711", "py", "class A:\n    def __eq__(self, other):\n        return True\nprint(A() == None)\n"],
  ["biome@1.9.4", "style/useTemplate", "mjs", 'const a = { valueOf: () => 1 };\nconsole.log("a" + a);\n'],
  ["oxlint@0.15.0", "unicorn/prefer-string-slice", "mjs", 'console.log("abcd".substr(1, 2));\n'],
  ["oxlint@0.16.12", "unicorn/prefer-string-slice", "mjs", 'console.log("abcd".substr(1, 2));\n'],
])("%s", (tool, rule, extension, program) => {
  const flags = ["--tool", tool, "--unsafe"];
  const programs = extension === "py" ? "6000" : "400";

  test("shows a bug to check", async () => {
    expect(await fixhunt("check", rule, fileWith(`a.${extension}`, program), ...flags)).toMatchObject({ exitCode: 1 });
  });

  test("and to a hunt", async () => {
    const { findings } = await fixhuntJson("hunt", rule, ...flags, "--programs", programs, "--seed", "1");
    expect(findings[0]).toMatchObject({ rule, tool: { version: tool.split("@")[1] } });
  });
});
