import { expect, test } from "vitest";
import { type FindingsOptions, findings } from "../../src/cli/findings.js";
import { withStore } from "../../src/jobs/store.js";
import { sample } from "../report/samples.js";
import { captureOutput, freshHome } from "../report/scratch.js";
import { fixhunt, fixhuntJson } from "../support/cli.js";

async function listed(options: FindingsOptions): Promise<string> {
  freshHome();
  await withStore((store) => {
    store.saveFinding(sample({ id: "aa", rank: "intended" }));
    store.saveFinding(sample({ id: "bb", rank: "contrived", tool: { id: "ruff", version: "0.9.6" } }));
    store.saveFinding(sample({ id: "cc", rule: "prefer-at", tool: { id: "unicorn", version: "57.0.0" } }));
  });
  const output = captureOutput();
  expect(await findings(options)).toBe(0);
  return output.stdout;
}

test.each<[FindingsOptions, string[]]>([
  [{}, ["cc", "bb"]],
  [{ all: true }, ["cc", "bb", "aa"]],
  [{ rank: "Intended" }, ["aa"]],
  [{ rule: "furb129" }, ["bb"]],
  [{ tool: "RUFF", all: true }, ["bb", "aa"]],
  [{ tool: "ruff@0.16.9", all: true }, ["aa"]],
])("%j lists %j", async (options, ids) => {
  expect(JSON.parse(await listed({ ...options, json: true })).findings).toMatchObject(ids.map((id) => ({ id })));
});

test("each finding is a line, and intended changes are a count", async () => {
  expect(await listed({})).toMatch(
    /^cc +likely +unicorn 57.0.0 +prefer-at +the fix changes the result.*\nbb .*\n1 intended change/,
  );
});

test("a filter that matches nothing says so", async () => {
  expect(await listed({ rule: "X1" })).toContain("No stored finding matches");
});

test("an unknown rank is refused with the choices", async () => {
  const { exitCode, stderr } = await fixhunt("findings", "--rank", "best");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("likely, contrived, intended")]);
});

test("an empty store says what to do", async () => {
  freshHome();
  const output = captureOutput();
  await findings({});
  expect(output.stdout).toContain("fixhunt hunt <rule>");
});

test("a choice may be typed in any letter case", async () => {
  const { findings } = await fixhuntJson("findings", "--bank", "--rank", "Likely", "--rule", "e203");
  expect(new Set(findings.map(({ rule, rank }) => `${rule} ${rank}`))).toEqual(new Set(["E203 likely"]));
});
