import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { knownSite } from "../../src/core/site.js";
import { isAccepted, withAccepted } from "../../src/triage/accepted-breaks.js";
import { Baseline } from "../../src/triage/baseline.js";
import { identified } from "../../src/triage/written.js";
import { scratchFolder } from "../report/scratch.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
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

const baselineOf = (...findings: object[]) =>
  Baseline.read(fileWith("baseline.json", JSON.stringify({ format: 2, findings, breaks: [] })), false);

const [OLD] = JSON.parse(FORMAT_1).findings;
const [CURRENT] = await identified([OLD]);

test.each([
  ["an old entry", OLD, {}, true],
  ["an entry whose group is out of date", { ...CURRENT, group: "stale" }, {}, true],
  ["another version and other hazards", CURRENT, { tool: { id: "ruff", version: "9.0.0" }, hazards: [] }, true],
  ["another bug with the same hazards", CURRENT, { group: "other" }, false],
  ["a bug that has taken the entry's old group", { ...CURRENT, group: "stale" }, { group: "stale" }, false],
  ["a sibling rule", CURRENT, { rule: "UP018" }, false],
  ["a fix that has become unsafe", CURRENT, { labelledSafe: false }, true],
  ["a fix that has become safe", { ...CURRENT, labelledSafe: false }, {}, false],
])("%s", async (_, entry, changes, accepted) => {
  expect(await baselineOf(entry).accepts({ ...CURRENT, ...changes })).toBe(accepted);
});

test("only an unpolished entry of the rule is polished, and only before a finding is called new", async () => {
  const found = { ...CURRENT, group: "polished" };
  const polish = vi.fn(async () => found);
  expect(await baselineOf(OLD).accepts(CURRENT, polish)).toBe(true);
  expect(await baselineOf(CURRENT, { ...OLD, rule: "UP018" }).accepts(found, polish)).toBe(false);
  expect(polish).not.toHaveBeenCalled();
  expect(await baselineOf(OLD).accepts(found, polish)).toBe(true);
  expect(await baselineOf({ ...OLD, labelledSafe: false }).accepts(found, polish)).toBe(false);
  expect(await baselineOf(OLD).accepts(found, async () => undefined)).toBe(false);
});

test("an update keeps every entry as it was written", async () => {
  const entries = [OLD, { ...OLD, id: "twin" }];
  const baseline = baselineOf(...entries);
  const found = { ...CURRENT, rule: "UP018" };
  await baseline.add([found], []);
  expect(JSON.parse(readFileSync(baseline.path, "utf8")).findings).toEqual([...entries, found]);
});

test("a baseline that version 0.1.0 made accepts the bug that it holds, and no other", async () => {
  const path = packagePath("tests/data/baselines/format-1-ruff.json");
  const flags = ["--seed", "1", "--programs", "1500", "--no-newest", "--baseline", path, "--fail-on", "new"];
  const { findings } = await fixhuntJson("hunt", "FURB129", "--tool", "ruff@0.16.9", ...flags);
  expect(Object.fromEntries(findings.map(({ mechanism, standing }) => [mechanism, standing]))).toEqual({
    "parentheses-mishandled": "accepted",
    "result-changed": "new",
  });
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
