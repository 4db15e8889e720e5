import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { fixhunt } from "../support/cli.js";
import { addVenv, projectWith, scanOf } from "../support/projects.js";
import { config, unit } from "../support/scans.js";

const verified = ({ hunks }) => hunks.filter((hunk) => hunk.verified).map(({ file, line }) => `${file}:${line}`);
const NODE_TESTS = { "package.json": '{ "scripts": { "test": "node --test" } }' };

describe("a gate that fails is bisected to its fixes", () => {
  test("an import that no test makes", async () => {
    const root = projectWith({
      ...config("F401"),
      "lib.py": "from os.path import join\n\nONE = 1\n\nimport json\n",
      "cli.py": 'import lib\n\nprint(getattr(lib, "jo" + "in")("a", "b"))\n',
      "broken_before.py": "import lib, not_installed\n\nprint(lib, not_installed)\n",
      "test_lib.py": unit("lib.ONE"),
    });
    const report = await scanOf(root);
    expect(report.findings).toMatchObject([
      {
        gate: "imports",
        rules: ["F401"],
        hunks: [{ line: 1 }],
        changes: [{ error: expect.stringMatching(/cli.py.*AttributeError/) }],
      },
    ]);
    expect(verified(report)).toEqual(["lib.py:5"]);
    const [{ patch, command }] = report.findings;
    const shell = (line, input?) => execaSync("sh", ["-c", line], { cwd: root, input, reject: false }).exitCode;
    expect([shell(command), shell("git apply", patch), shell(command)]).toEqual([0, 0, 1]);
  });

  test("an import, where no test loads any fixed file", async () => {
    const files = { "compat.py": "from os import sep\n", "cli.py": "from compat import sep\n\nprint(sep)\n" };
    const report = await scanOf(projectWith({ ...config("F401"), ...files, "lib.py": "", "test_lib.py": unit("lib") }));
    expect(report).toMatchObject({ findings: [{ gate: "imports" }], patches: { verified: null } });
  });

  test("mypy, in the tests too, where it cannot check all folders at once", async () => {
    const root = projectWith({
      "mypy.ini": "[mypy]\n",
      "src/lib.py": "ONE = 1\n",
      "docs/conf.py": "",
      "examples/conf.py": "",
      "tests/test_lib.py": unit("items = []"),
    });
    const report = await scanOf(root, { rules: ["ANN201"], unsafe: true });
    expect(report.findings).toMatchObject([
      { gate: "mypy", changes: [{ error: expect.stringContaining("var-annotated") }] },
    ]);
  });

  test("tsc, with an error far from its fix and one that was there before", async () => {
    const root = projectWith({
      ...NODE_TESTS,
      "tsconfig.json": '{ "compilerOptions": { "strict": true, "types": [] }, "include": ["*.ts"] }',
      "types.ts":
        "export type Options = { a: string };\n\nexport type Other = { b: string };\nexport const old: string = 1;\n",
      "use.ts":
        'import type { Options } from "./types";\nexport const f = (o: Options): Record<string, string> => o;\n',
      "a.test.js":
        'require("node:test")("reads", () => { if (/planted/.test(require("fs").readFileSync("types.ts"))) throw 1; });\n',
    });
    const report = await scanOf(root, { rules: ["typescript/consistent-type-definitions"], unsafe: true });
    expect(report.findings).toMatchObject([
      {
        gate: "tsc",
        command: "tsc --noEmit",
        hunks: [{ file: "types.ts", line: 1 }],
        changes: [{ error: expect.stringMatching(/^use.ts.*TS2322/) }],
      },
    ]);
    expect(verified(report)).toEqual(["types.ts:3"]);
  });

  test("the project's linter, with the project's own rules", async () => {
    const root = projectWith({
      ...config("TID251", 'lint.flake8-tidy-imports.banned-api.pathlib.msg = "No."'),
      "lib.py": 'import os\ndef c(d):\n    return "{}".format(d)\nE = os.path.isdir("/")\nF = os.sep\n',
      "test_lib.py": unit("lib.c(1)"),
    });
    const report = await scanOf(root, { rules: ["UP032", "PTH112"] });
    expect(report.findings).toMatchObject([
      { gate: "ruff", rules: ["PTH112"], changes: [{ error: expect.stringContaining("TID251") }] },
    ]);
    expect(report.patches.verified).toContain('+    return f"{d}"');
    expect(report.patches.verified).not.toContain("pathlib");
  });
});

test("a type checker that cannot run is named, and only layout is verified without it", async () => {
  const root = projectWith({
    ...config("Q UP032"),
    "pyproject.toml": "[tool.basedpyright]\n",
    "lib.py": "A = 'a'\n\nB = \"{}\".format(A)\n",
    "test_lib.py": unit("lib.A"),
  });
  const report = await scanOf(root);
  expect(report.gates).toContainEqual(
    expect.objectContaining({ name: "basedpyright", error: expect.stringContaining("not installed") }),
  );
  expect(verified(report)).toEqual(["lib.py:1"]);
});

test("a fix comes with the fix that it calls for, and the files come formatted", async () => {
  const root = projectWith({
    ...config("F401 UP006", 'target-version = "py311"\nline-length = 40\nformat.quote-style = "single"'),
    ".pre-commit-config.yaml": "repos:\n  - repo: local\n    hooks:\n      - id: ruff-format\n",
    "lib.py": "from typing import List\n\nA: List[str] = list(\n    ('a long text', 'more')\n)\n",
    "test_lib.py":
      "import unittest\n\nimport lib\n\n\nclass T(unittest.TestCase):\n    def test_a(self):\n        assert lib.A\n",
  });
  chmodSync(join(root, "lib.py"), 0o444);
  const { stdout, exitCode } = await fixhunt("scan", root, "--rules", "UP006,C410", "--unsafe");
  expect([exitCode, stdout.split("\n").at(-1)]).toEqual([0, expect.stringMatching(/^0 of \d fix/)]);
  await fixhunt("apply", root);
  expect(readFileSync(join(root, "lib.py"), "utf8")).toBe("A: list[str] = ['a long text', 'more']\n");
});

describe("a fix to a test", () => {
  test("is tested after the sources, and leaves the rule's fixes to other files in the patch", async () => {
    const root = projectWith({
      ...config("F401"),
      "lib.py": "import json\nONE = 1\n",
      "conftest.py": "from fixtures import two\n",
      "test_other.py": "import json\ndef test_other():\n    pass\n",
      "fixtures.py": "import pytest\n@pytest.fixture\ndef two():\n    return 2\n",
      "test_lib.py": "import lib\ndef test_add(two):\n    assert lib.ONE + two == 3\n",
    });
    await addVenv(root);
    const report = await scanOf(root);
    expect(report.findings).toMatchObject([
      { hunks: [{ file: "conftest.py" }], leftOut: { sites: [{ file: "conftest.py" }] } },
    ]);
    expect(verified(report)).toEqual(["lib.py:1", "test_other.py:1"]);
  });

  test("cannot hide the same fix's break of a source", async () => {
    const root = projectWith({
      ...NODE_TESTS,
      "lib.js": 'module.exports = "utf-8";\n',
      "a.test.js": 'require("node:test")("name", () => require("node:assert").equal(require("./lib.js"), "utf-8"));\n',
    });
    const report = await scanOf(root, { rules: ["unicorn/text-encoding-identifier-case"] });
    expect(report).toMatchObject({ findings: [{ hunks: [{ file: "lib.js" }] }], patches: { verified: null } });
  });

  test("may change its title", async () => {
    const root = projectWith({ ...NODE_TESTS, "a.test.js": 'require("node:test")("utf-8", () => {});\n' });
    expect(await scanOf(root, { rules: ["unicorn/text-encoding-identifier-case"] })).toMatchObject({
      findings: [],
      unjudged: null,
      stats: { rules: 1 },
    });
  });
});

test("every file that the linter would change and the scan skips is named, and none is called nothing to fix", async () => {
  const fixable = 'A = f"a"\n';
  const cell = { cell_type: "code", execution_count: null, metadata: {}, outputs: [], source: [fixable] };
  const root = projectWith({
    ...config("F541 E711", "unsafe-fixes = true"),
    "loose.py": "A = 1\nB = A == None\n",
    "fixhunt.yaml": "exclude: old.py\n",
    "lib.py": "",
    "test_lib.py": unit("lib"),
    "old.py": fixable,
    "app/migrations/0001_initial.py": fixable,
    "app/migrations/0002_clean.py": "",
    "stamp.py": `# Generated by Some Tool 5.0\n${fixable}`,
    "notes.ipynb": JSON.stringify({ cells: [cell], metadata: {}, nbformat: 4, nbformat_minor: 4 }),
  });
  const { stdout, exitCode } = await fixhunt("scan", root);
  expect(exitCode).toBe(0);
  expect(
    stdout
      .split("\n")
      .filter((line) => /^Skipped|nothing to fix/.test(line))
      .sort(),
  ).toEqual([
    "Skipped, though the linter would change it (a kind of file that a scan cannot test): notes.ipynb",
    "Skipped, though the linter would change it (excluded in fixhunt.yaml): old.py",
    "Skipped, though the linter would change it (generated): app/migrations/0001_initial.py, stamp.py",
    "Skipped, though the linter would change it (unsafe fixes, which its config turns on and --unsafe would test): loose.py",
  ]);
});
