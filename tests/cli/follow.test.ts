import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { type FollowOptions, follow } from "../../src/cli/follow.js";
import type { RunEvent } from "../../src/core/event.js";
import { withStore } from "../../src/jobs/store.js";
import { found, sample, started, stats, stream } from "../report/samples.js";
import { captureOutput, freshHome } from "../report/scratch.js";

async function followed(events: RunEvent[], options: FollowOptions = {}) {
  const home = freshHome();
  const output = captureOutput();
  const result = await follow(stream(...events, { type: "finished", stats }), options);
  const inFull = [...output.stdout.matchAll(/sheets\/(\w+)\/evidence/g)].map(([, id]) => id);
  return { home, ...output, findings: result.findings, verdict: result.judged?.verdict, inFull };
}

const likely = found({ id: "aa" });
const contrived = found({ id: "bb", rank: "contrived" });
const intended = found({ id: "cc", rank: "intended" });
const stored = () => withStore((store) => store.findings());

test("likely findings are shown, contrived ones listed and intended ones counted", async () => {
  const { inFull, stdout, findings } = await followed([started(), intended, contrived, likely, likely]);
  expect(inFull).toEqual(["aa"]);
  expect(stdout).toMatch(/aa +likely .*\n +bb +contrived .*\n1 intended change not shown.*\nCompared 41,200 programs/);
  expect(findings.map(({ id }) => id)).toEqual(["aa", "bb", "cc"]);
  expect(await stored()).toEqual(findings);
});

test("--all shows everything", async () => {
  expect((await followed([started(), intended, contrived, likely], { all: true })).inFull).toEqual(["cc", "bb", "aa"]);
});

test("with nothing likely, the best contrived finding is shown", async () => {
  const worse = found({ id: "ab", rank: "contrived", labelledSafe: false });
  expect((await followed([started(), worse, contrived, intended])).inFull).toEqual(["bb"]);
});

test("intended changes alone are no bugs", async () => {
  const { inFull, stdout } = await followed([started(), intended]);
  expect(inFull).toEqual([]);
  expect(stdout).toContain("No bugs found.");
});

const judged: RunEvent = { type: "verdict", verdict: "behaviour", detail: "The output changed." };

test("a check shows even an intended change, and its verdict", async () => {
  const { inFull, stdout, verdict } = await followed([started("check"), intended, judged]);
  expect([inFull, verdict]).toEqual([["cc"], "behaviour"]);
  expect(stdout).toMatch(/behaviour: The output changed.\n$/);
});

test("--json puts one document on stdout and the rest on stderr", async () => {
  const events: RunEvent[] = [{ type: "note", text: "Installing\x1b" }, started(), { type: "progress", stats }, likely];
  const { home, stdout, stderr } = await followed(events, { json: true });
  const findings = [{ ...sample({ id: "aa" }), sheet: join(home, "sheets/aa/evidence.md") }];
  expect(JSON.parse(stdout)).toEqual({ tool: sample().tool, rule: "FURB129", seed: 7, stats, findings });
  expect(stderr).toMatch(/Installing⟨ESC⟩.*41,200 programs/s);
});

test("the document of a check has its verdict", async () => {
  const { stdout } = await followed([started("check"), judged], { json: true });
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "behaviour", findings: [] });
});

test("the fixture files hold the exact bytes of the stored finding", async () => {
  const { home } = await followed([started(), likely, found({ id: "aa", program: "a\r\f", fixed: null }), likely]);
  expect(readFileSync(join(home, "sheets/aa/input.py"), "utf8")).toBe("a\r\f");
  expect(readFileSync(join(home, "sheets/aa/expected.stdout"), "utf8")).toBe(sample().before.stdout);
  expect(existsSync(join(home, "sheets/aa/fixed.py"))).toBe(false);
});

test("a run that fails keeps its findings and prints no document", async () => {
  freshHome();
  const output = captureOutput();
  async function* failing() {
    yield* [started(), likely];
    throw new Error("the sandbox died");
  }
  await expect(follow(failing(), { json: true })).rejects.toThrow("the sandbox died");
  expect(output.stdout).toBe("");
  expect(await stored()).toHaveLength(1);
});

test("a sheet that cannot be written does not lose the finding", async () => {
  writeFileSync(join(freshHome(), "sheets"), "");
  captureOutput();
  await expect(follow(stream(started(), likely), {})).rejects.toThrow("fixhunt show aa");
  expect(await stored()).toHaveLength(1);
});

const endlessRun = ["--import", "tsx", join(import.meta.dirname, "endless-run.ts")];

test("what was shown survives kill -9", async () => {
  const home = freshHome();
  const run = execa("node", [...endlessRun, "1"], { reject: false });
  await once(run.stdout, "data");
  run.kill("SIGKILL");
  expect((await run).signal).toBe("SIGKILL");
  expect((await stored()).map(({ id }) => id)).toContain("shared0");
  expect(existsSync(join(home, "sheets/shared0/evidence.md"))).toBe(true);
});

test("four runs share a new store", async () => {
  const home = freshHome();
  await Promise.all([1, 2, 3, 4].map(() => execa("node", [...endlessRun, "15"], { input: "" })));
  const findings = await stored();
  expect(findings).toHaveLength(15 + 4 * 15);
  for (const { id, program } of findings)
    expect(readFileSync(join(home, "sheets", id, "input.py"), "utf8")).toBe(program);
});
