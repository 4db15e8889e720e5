import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { withStore } from "../../src/jobs/store.js";
import { freshHome } from "../report/scratch.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";

test("a sweep groups one bug across rules, and says why it left a rule out", async () => {
  const { exitCode, groups, rules, report } = await fixhuntJson(
    "sweep",
    "ruff@0.9.6",
    "--rules",
    "up018,PLC1802,I002,T20[1],AIR3*",
    "--time",
    "600",
    "--programs",
    "3000",
  );
  expect(exitCode).toBe(0);
  const obstacles = Object.fromEntries(rules.map(({ rule, obstacle }) => [rule, obstacle]));
  expect(obstacles).toMatchObject({
    UP018: null,
    PLC1802: null,
    I002: null,
    T201: "unsafe-only",
    AIR302: "out-of-scope",
  });
  expect(groups.map((group) => group.rules.toSorted().join())).toContain("PLC1802,UP018");
  expect(readFileSync(report, "utf8")).toMatch(/## Ranked (likely|contrived).*## Not exercised.*--unsafe.*`T201`/s);
});

test("a sweep that was killed resumes, and hunts no rule twice", async () => {
  freshHome();
  const args = ["sweep", "ruff", "--rules", "T201,T203,F541,UP004,UP039,RSE102", "--time", "0.5"];
  const finished = () => withStore((store) => store.runs.events(1).flatMap((event) => event.outcome ?? []));
  const killed = fixhunt(...args);
  while (killed.exitCode === null && !(await finished()).some(({ obstacle }) => !obstacle)) await setTimeout(50);
  killed.kill("SIGKILL");
  await killed;
  const earlier = await finished();
  const { rules } = await fixhuntJson(...args);
  expect(rules).toHaveLength(6);
  expect(rules).toEqual(expect.arrayContaining(earlier));
});

test.each([
  ["FURB1290", 2, "Did you mean FURB129"],
  ["T201", 3, "No rule could be exercised"],
])("sweep --rules %s does not pass for a clean result", async (rules, exitCode, message) => {
  expect(await fixhunt("sweep", "ruff", "--rules", rules)).toMatchObject({
    exitCode,
    stderr: expect.stringContaining(message),
  });
});

test("--options reaches the linter", async () => {
  const args = ["check", "Q000", fileWith("main.py", 'print("a")\n')];
  expect((await fixhuntJson(...args)).verdict).toBe("unfixed");
  expect((await fixhuntJson(...args, "--options", "lint.flake8-quotes.inline-quotes = 'single'")).verdict).toBe("same");
});

test("a rule counts as named however it is spelled, and --bin finds a build on PATH", async () => {
  const { tools } = await fixhuntJson("tools", "install", "ruff@0.9.6");
  vi.stubEnv("PATH", `${dirname(tools[0].bin)}:${process.env.PATH}`);
  const { rules } = await fixhuntJson("sweep", "ruff", "--bin", "ruff", "--rules", "air302", "--programs", "50");
  expect(rules).toEqual([expect.objectContaining({ rule: "AIR302", obstacle: expect.stringMatching(/^never-/) })]);
});
