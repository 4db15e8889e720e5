import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";

const QUICK = ["--programs", "4000", "--seed", "1"];

test("a hunt finds the shared file position, and its sheet reproduces it without fixhunt", async () => {
  const { exitCode, tool, stats, findings } = await fixhuntJson("hunt", "FURB129", ...QUICK);
  expect([exitCode, tool.id, stats.generated]).toEqual([0, "ruff", 4000]);
  const [best] = findings;
  expect(best).toMatchObject({
    kind: "behaviour",
    rank: "likely",
    labelledSafe: true,
    hazards: [{ id: "shared-state" }],
  });
  expect(best.program.trimEnd().split("\n").length).toBeLessThanOrEqual(5);

  const [, script] = /```sh\n(.*?)\n```/s.exec(readFileSync(best.sheet, "utf8"));
  const { stdout } = await execa("sh", ["-c", script]);
  expect(stdout).toContain(best.before.stdout.trim());
  expect(stdout).toContain(best.after.stdout.trim());
  expect((await fixhuntJson("show", best.id)).program).toBe(best.program);
});

test("two bugs in one rule stay two, and the same seed gives the same findings on one core", async () => {
  const args = ["hunt", "FURB103", ...QUICK];
  const gist = ({ findings }) => findings.map(({ id, program }) => [id, program]);
  const report = await fixhuntJson(...args);
  const mechanisms = report.findings.filter(({ rank }) => rank === "likely").map(({ mechanism }) => mechanism);
  expect(mechanisms).toEqual(expect.arrayContaining(["operand-dropped", "name-unbound"]));
  const oneCore = await execa("taskset", [
    "-c",
    "0",
    process.execPath,
    packagePath("dist/fixhunt.cjs"),
    ...args,
    "--json",
  ]);
  expect(gist(JSON.parse(oneCore.stdout))).toEqual(gist(report));
});

test("Ctrl-C ends a hunt with what it has confirmed", async () => {
  const run = fixhunt("hunt", "FURB129", "--time", "200", "--json");
  run.stderr.on("data", (text) => String(text).includes("likely") && !run.killed && run.kill("SIGINT"));
  const { exitCode, stdout } = await run;
  expect(exitCode).toBe(130);
  expect(JSON.parse(stdout).findings).not.toHaveLength(0);
});

test("--fail-on any turns a finding into exit 1", async () => {
  expect(
    (await fixhunt("hunt", "PIE808", "--tool", "ruff@0.9.6", "--programs", "800", "--fail-on", "any")).exitCode,
  ).toBe(1);
});

test.each([
  ["cases.PY", "\uFEFFimport os\r\nundefined.thing()\r\nprint(list(range((0), rare)))\r\n"],
  ["notes.md", "Text\n\n```python\nprint(list(range((0), rare)))\n```\n"],
])("--seeds reads %s", async (name, content) => {
  const folder = dirname(fileWith(name, content));
  const { findings } = await fixhuntJson(
    "hunt",
    "PIE808",
    "--tool",
    "ruff@0.9.6",
    "--programs",
    "1",
    "--seeds",
    folder,
  );
  expect(findings).toContainEqual(expect.objectContaining({ source: "user", kind: "syntax" }));
});

describe("a hunt that cannot judge never says that it found nothing", () => {
  test.each([
    [["furb1290"], 2, "Did you mean FURB129 (readlines-in-for)"],
    [["Readlines-in-fro"], 2, "Did you mean FURB129 (readlines-in-for)"],
    [["E999"], 2, "is removed"],
    [["E501"], 3, "has no fix"],
    [["T201"], 3, "Add --unsafe"],
    [["AIR301"], 3, "--seeds"],
    [["F401", "--tool", "nope"], 2, 'Unknown linter "nope"'],
    [["F401", "--time", "soon"], 2, "number above 0"],
    [["F401", "--seeds", "no such folder"], 2, "no such folder"],
  ])("%j", async (args, status, message) => {
    const { exitCode, stdout, stderr } = await fixhunt("hunt", ...args);
    expect([exitCode, stdout]).toEqual([status, ""]);
    expect(stderr).toContain(message);
  });
});
