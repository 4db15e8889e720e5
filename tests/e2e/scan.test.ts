import { appendFileSync, chmodSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { freshHome, scratchFolder } from "../report/scratch.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
import { gitIn, projectWith } from "../support/projects.js";

const TEST = "import unittest\nclass T(unittest.TestCase):\n    def test(self):\n        __import__('naïve lib')\n";
const WINDOWS = {
  "fixhunt.yaml": "\uFEFFtool: Ruff\r\nrules: f541, UP025\r\n",
  "naïve lib.py": '\uFEFFA = f"é"\r\n\r\nB = u"b"',
  "test_lib.py": TEST,
  ".gitattributes": "*.py text eol=lf\n/ linguist-vendored\n",
};

function committed(root) {
  gitIn(root, "init", "-q");
  gitIn(root, "add", ".");
  gitIn(root, "commit", "-qm", "Start");
  return root;
}

test("the example's break has a sheet, and its patch applies as one commit a rule with no hook or filter run", async () => {
  const root = join(scratchFolder(), "inventory");
  cpSync(packagePath("examples", "inventory"), root, { recursive: true });
  committed(root);
  const { exitCode, findings, patch, unverifiedPatch, stats } = await fixhuntJson("scan", root);
  expect([exitCode, stats.tests]).toEqual([1, 3]);
  expect(findings).toMatchObject([{ rules: ["FURB129"], hunks: [{ file: "inventory/stock.py", line: 16 }] }]);
  expect(readFileSync(findings[0].sheet, "utf8")).toContain("test_restock");
  expect((await fixhunt("show", findings[0].id)).stdout).toContain('lint.unfixable = ["FURB129"]');
  gitIn(root, "apply", "--check", patch);

  const mark = join(scratchFolder(), "obeyed");
  writeFileSync(join(root, ".git/hooks/post-commit"), `#!/bin/sh\ntouch ${mark}\n`);
  chmodSync(join(root, ".git/hooks/post-commit"), 0o755);
  writeFileSync(join(root, ".git/info/attributes"), "tests/* filter=mine\n");
  for (const [key, value] of [
    ["filter.mine.clean", `touch ${mark}; cat`],
    ["user.name", "Test"],
    ["user.email", "test@example.invalid"],
  ])
    gitIn(root, "config", key, value);
  const { commits } = await fixhuntJson("apply", root, "--commit");
  expect(existsSync(mark)).toBe(false);
  expect(commits.length).toBeGreaterThan(1);
  expect(gitIn(root, "log", "--format=%s").split("\n").reverse()).toEqual(["Start", ...commits]);
  gitIn(root, "apply", "--check", "--reverse", patch);
  gitIn(root, "apply", "--check", unverifiedPatch);
});

test("line ends, a byte-order mark and odd names survive, and a changed tree is refused", async () => {
  const root = projectWith(WINDOWS, "my project");
  expect((await fixhunt("scan", root)).exitCode).toBe(0);
  appendFileSync(join(root, "test_lib.py"), "\n");
  expect(await fixhunt("apply", root)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("has changed") });
  writeFileSync(join(root, "test_lib.py"), TEST);
  expect((await fixhunt("apply", root)).exitCode).toBe(0);
  expect(readFileSync(join(root, "naïve lib.py"), "utf8")).toBe('\uFEFFA = "é"\r\n\r\nB = "b"');
});

test("a subfolder of a git URL is scanned, and only --setup has a network", async () => {
  const server = createServer((_, response) => response.end("fetched")).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await new Promise((resolve) => server.on("listening", resolve));
  const fetch = `__import__("urllib.request").request.urlopen("http://127.0.0.1:${server.address().port}").read()`;
  const checks = `${TEST}        assert open("package").read() == "fetched"\n        self.assertRaises(OSError, lambda: ${fetch})\n`;
  const inside = Object.entries({ ...WINDOWS, "test_lib.py": checks }).map(([path, text]) => [`part/${path}`, text]);
  const root = committed(projectWith({ ...Object.fromEntries(inside), "other.py": 'A = f"a"\n' }));
  const report = await fixhuntJson(
    "scan",
    `file://${root}`,
    "part",
    "--setup",
    `python3 -c 'open("package", "wb").write(${fetch})'`,
  );
  expect(report).toMatchObject({
    exitCode: 0,
    stats: { tests: 1 },
    hunks: [{ file: "part/naïve lib.py" }, { file: "part/naïve lib.py" }],
  });
});

test("risk lists the rules that have a stored or banked finding and fire, and does not take knowing none for safety", async () => {
  freshHome();
  const example = packagePath("examples", "inventory");
  const spec = fileWith(
    "mine.json",
    JSON.stringify({ id: "mine", extends: "ruff", version: "0.16.9", rulePattern: "^$" }),
  );
  expect(await fixhunt("risk", example, "--tool-file", spec, "--tool", "mine")).toMatchObject({
    exitCode: 3,
    stderr: expect.stringContaining("fixhunt sweep"),
  });
  const riskOf = async () => (await fixhuntJson("risk", example)).risks.find(({ rule }) => rule === "FURB129");
  expect((await riskOf()).findings.every(({ banked }) => banked)).toBe(true);
  const program =
    'open("f", "w").write("a\\nb")\nwith open("f") as f:\n    for line in f.readlines():\n        print(f.read())\n';
  await fixhunt("check", "FURB129", fileWith("main.py", program));
  const { findings, sites } = await riskOf();
  expect([findings[0].source, sites]).toEqual(["user", [{ file: "inventory/stock.py", line: 16 }]]);
});

test.each([
  [() => "no such folder", "There is no folder"],
  [() => projectWith({ "lib.py": "" }), "Found no tests"],
  [() => projectWith({ "notes.txt": "" }), "no source file"],
])("a scan that cannot begin exits with 2: %#", async (place, message) => {
  expect(await fixhunt("scan", place())).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});

test.each(["ruff", "ruff@0.11.11"])("a file that %s cannot parse is named, and the scan exits with 3", async (tool) => {
  const root = projectWith({ "naïve lib.py": 'A = f"a"\n', "old.py": "def (:\n", "test_lib.py": TEST });
  const { exitCode, stdout } = await fixhunt("scan", root, "--tool", tool, "--rules", "F541");
  expect(stdout).toMatch(/cannot read it: old\.py .*Verified patch/s);
  expect(exitCode).toBe(3);
});
