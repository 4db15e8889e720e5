import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { cacheFolder } from "../../src/core/paths.js";
import { freshHome, scratchFolder } from "../report/scratch.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";

// 0.9.6 breaks the syntax of `range((0), n)`, and 0.12.1 mended that.
const hunt = (version: string, ...args: string[]) =>
  fixhuntJson("hunt", "PIE808", "--tool", `ruff@${version}`, "--programs", "800", ...args);
const syntax = (findings) => findings.filter(({ kind }) => kind === "syntax");

beforeEach(() => void freshHome());

test("a bug is new against the release that mended it, fixed the other way round, and neither against itself", async () => {
  const older = await hunt("0.9.6", "--against", "0.16.9", "--fail-on", "new");
  expect([older.exitCode, older.against, syntax(older.findings)]).toMatchObject([
    1,
    { version: "0.16.9" },
    [{ standing: "new" }],
  ]);

  const path = join(cacheFolder(), "tools", "ruff-0.9.6", "bin", "ruff");
  const sweep = (...args: string[]) =>
    fixhuntJson("sweep", ...args, "--rules", "PIE808,UP025", "--programs", "800", "--fail-on", "new");
  const newer = await sweep("ruff@0.16.9", "--against", path);
  const fixed = syntax(newer.fixed).filter(({ rule }) => rule === "PIE808");
  expect([newer.exitCode, syntax(newer.findings), fixed]).toMatchObject([0, [], [{ standing: "fixed" }]]);
  const same = await sweep("ruff", "--bin", path, "--against", "ruff@0.9.6");
  expect([same.exitCode, same.fixed, new Set(same.findings.map(({ standing }) => standing))]).toEqual([
    0,
    [],
    new Set(["still"]),
  ]);
});

test("a baseline holds under another seed and version, and fails on what it lacks", async () => {
  const baseline = ["--baseline", join(scratchFolder(), "my baseline.json"), "--no-newest"];
  const gate = [...baseline, "--fail-on", "new"];
  // Only a likely bug fails a baseline. This fix dropped an `else`.
  const hunt = (version: string, ...args: string[]) =>
    fixhuntJson("hunt", "RUF051", "--tool", `ruff@${version}`, "--programs", "5000", ...args);
  await hunt("0.16.9", ...baseline, "--update-baseline", "--seed", "1");
  expect((await hunt("0.9.6", ...gate, "--seed", "1")).exitCode).toBe(1);
  await hunt("0.9.6", ...baseline, "--update-baseline", "--seed", "1");
  writeFileSync(baseline[1], `\uFEFF${readFileSync(baseline[1], "utf8").replaceAll("\n", "\r\n")}`);
  freshHome();
  const later = await hunt("0.12.0", ...gate, "--seed", "2");
  const dropped = later.findings.filter(({ mechanism }) => mechanism === "operand-dropped");
  expect([later.exitCode, dropped]).toMatchObject([0, [{ standing: "accepted" }]]);

  const scan = (...args: string[]) => fixhunt("scan", "examples/inventory", "--baseline", baseline[1], ...args);
  expect([(await scan()).exitCode, (await scan("--update-baseline")).exitCode]).toEqual([1, 0]);
  expect(await scan()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("FURB129 (accepted)") });
});

test("a sheet says whether the newest release has the bug, and findings replay from the store and from a file", async () => {
  const { findings } = await hunt("0.9.6");
  const [{ id, sheet }] = syntax(findings);
  expect(readFileSync(sheet, "utf8")).toMatch(/Newest release:\*\* ruff [\d.]+ does not have it/);
  expect(await fixhuntJson("replay", id)).toMatchObject({ exitCode: 1, replays: [{ id, state: "reproduces" }] });
  freshHome();
  const file = fileWith("found.json", JSON.stringify({ findings: syntax(findings) }));
  expect(await fixhuntJson("replay", file, "--tool", "ruff@0.16.9")).toMatchObject({
    exitCode: 0,
    replays: [{ state: "gone" }],
  });
  const strayed = fileWith("one.json", JSON.stringify({ ...findings[0], extension: "py/../../x" }));
  expect(await fixhuntJson("replay", strayed)).toMatchObject({ exitCode: 3, replays: [{ state: "unjudged" }] });
});

test("a scan against another release tests only the fixes that differ", async () => {
  const scan = (version: string) => fixhuntJson("scan", "examples/inventory", "--against", version);
  // 0.9.6 had this fix only as an unsafe one.
  expect(await scan("0.9.6")).toMatchObject({ exitCode: 1, stats: { rules: 1 }, findings: [{ rules: ["FURB129"] }] });
  expect(await scan("0.16.9")).toMatchObject({ exitCode: 0, stats: { rules: 0 } });
});

test.each([
  [["hunt", "PIE808", "--fail-on", "new"], 2, "--against or --baseline"],
  [["hunt", "PIE808", "--baseline", "missing.json"], 2, "no baseline"],
  [["hunt", "PIE808", "--baseline", "package.json", "--update-baseline"], 2, '"format" is missing'],
  [["hunt", "PIE808", "--against", "./missing"], 2, "missing"],
  [["replay", "package.json"], 2, '"findings" is missing'],
  [["replay"], 3, "no finding"],
])("%j exits with %i", async (args, exitCode, cause) => {
  expect(await fixhunt(...args)).toMatchObject({ exitCode, stderr: expect.stringContaining(cause) });
});
