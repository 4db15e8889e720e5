import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { knownSite } from "../../src/core/site.js";
import { isAccepted, withAccepted } from "../../src/triage/accepted-breaks.js";
import { Baseline } from "../../src/triage/baseline.js";
import { scratchFolder } from "../report/scratch.js";
import { fileWith, fixhunt } from "../support/cli.js";
import { projectWith } from "../support/projects.js";

// Version 0.1.0 wrote it, from a hunt of FURB129 and from scans of PROJECT and of examples/inventory.
const FORMAT_1 = readFileSync(packagePath("tests/data/baselines/format-1.json"), "utf8");

const breaking = (name: string) =>
  `def ${name}(path):\n    with open(path) as f:\n        return [list(f) for line in f.readlines()]\n`;
const testing = (...names: string[]) =>
  `import unittest, lib\nclass T(unittest.TestCase):\n    def test_loads(self):\n        assert lib.rest\n${names
    .map((name) => `    def test_${name}(self):\n        assert lib.${name}("data.txt") == [[], []]\n`)
    .join("")}`;
const PROJECT = {
  "pyproject.toml": '[project]\nname="p"\nversion="1"\n[tool.ruff.lint]\nselect=["FURB129"]\n',
  "lib.py": breaking("rest"),
  "test_lib.py": testing("rest"),
  "data.txt": "a\nb\n",
};

test("an accepted break may move, and a second one of its rule is new", async () => {
  const root = projectWith(PROJECT);
  const scan = async (...flags: string[]) => (await fixhunt("scan", root, "--baseline", path, ...flags)).exitCode;
  const path = join(scratchFolder(), "baseline.json");
  expect(await scan("--update-baseline")).toBe(0);
  writeFileSync(join(root, "lib.py"), `X = 1\n\n\n${breaking("rest")}`);
  expect(await scan()).toBe(0);
  writeFileSync(join(root, "lib.py"), `${breaking("rest")}\n\n${breaking("second")}`);
  expect([await scan(), await scan("--update-baseline")]).toEqual([1, 0]);
  // The sites are known by now, and the finding's own hunk and test are still those of the first.
  writeFileSync(join(root, "test_lib.py"), testing("rest", "second"));
  expect([await scan(), await scan("--update-baseline")]).toEqual([1, 0]);
  expect(JSON.parse(readFileSync(path, "utf8")).breaks).toHaveLength(1);
  writeFileSync(join(root, "lib.py"), `def rest(path):\n    return [[], []]\n\n\n${breaking("second")}`);
  expect(await scan()).toBe(0);
});

test("a baseline of format 1 asks once for an update, which replaces only that break's entry", async () => {
  const [root, path, old] = [projectWith(PROJECT), fileWith("baseline.json", FORMAT_1), JSON.parse(FORMAT_1)];
  const scan = (...flags: string[]) => fixhunt("scan", root, "--baseline", path, ...flags);
  expect(await Baseline.read(path, false).accepts(old.findings[0])).toBe(true);
  const first = await scan();
  expect([first.exitCode, first.stderr.match(/--update-baseline/g)]).toEqual([1, ["--update-baseline"]]);
  expect((await scan("--update-baseline")).exitCode).toBe(0);
  expect(JSON.parse(readFileSync(path, "utf8"))).toEqual({
    format: 2,
    findings: old.findings,
    breaks: [
      { tool: "ruff", rules: ["FURB129"], files: ["inventory/stock.py"] },
      {
        tool: "ruff",
        rules: ["FURB129"],
        tests: [expect.stringContaining("test_rest")],
        sites: [{ file: "lib.py", digest: expect.stringMatching(/^\w{10}$/) }],
      },
    ],
  });
  expect(await scan()).toMatchObject({ exitCode: 0, stderr: expect.not.stringContaining("--update-baseline") });
});

function breakOf({ file = "a.py", line = 1, code = "import os\n", gate = "imports: a.py", rules = ["F401"] } = {}) {
  const hunk = { file, line, removed: [code], added: [] };
  const leftOut = { rule: rules[0], sites: [knownSite(hunk)] };
  return { tool: { id: "ruff" }, rules, hunks: [hunk], changes: [{ test: gate }], leftOut };
}

test.each([
  [{ line: 9, code: "    import os\r\n" }, true],
  [{ code: "import sys\n" }, false],
  [{ file: "b.py" }, false],
  [{ gate: "mypy: a.py" }, false],
  [{ rules: ["F401", "I001"] }, false],
])("a gate's break with %j is accepted: %s", (other, accepted) => {
  const entries = withAccepted([], breakOf());
  expect(isAccepted(entries, breakOf(other))).toBe(accepted);
  const updated = withAccepted(entries, breakOf(other));
  expect([isAccepted(updated, breakOf()), isAccepted(updated, breakOf(other))]).toEqual([true, true]);
});
