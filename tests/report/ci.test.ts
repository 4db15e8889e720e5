import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { withCiFiles } from "../../src/cli/ci-files.js";
import { UnjudgedError } from "../../src/core/errors.js";
import type { RunEvent } from "../../src/core/event.js";
import { RunSummary } from "../../src/core/run.js";
import type { Break } from "../../src/core/scan.js";
import { MAX_SUMMARY_BYTES, renderJobSummary } from "../../src/report/job-summary.js";
import { sarifOf } from "../../src/report/sarif.js";
import { sarifRun, validateSarif } from "../support/sarif.js";
import { found, sample, started, stats } from "./samples.js";
import { scratchFolder } from "./scratch.js";

// Each run listens for Ctrl-C until its process ends.
process.setMaxListeners(0);

function files() {
  const folder = scratchFolder();
  return { command: "hunt", sarif: join(folder, "out.sarif"), summary: join(folder, "out.md") };
}

const read = ({ sarif, summary }: ReturnType<typeof files>) => ({
  ...sarifRun(readFileSync(sarif, "utf8")),
  summary: readFileSync(summary, "utf8"),
});

async function written(events: RunEvent[], exitCode = 0, more = {}) {
  const job = { ...files(), ...more };
  await withCiFiles(job, async (_, run) => {
    for (const event of [started(), { type: "progress", stats } as const, ...events]) run.add(event);
    return exitCode;
  });
  return read(job);
}

const rule = (rule: string, obstacle: "failed" | "never-fixed" | null): RunEvent => ({
  type: "rule",
  outcome: { rule, obstacle, stats, detail: "" },
});

test("the validator refuses a wrong level", () => {
  const run = { tool: { driver: { name: "x" } }, results: [{ message: { text: "x" }, level: "likely" }] };
  expect(validateSarif({ version: "2.1.0", runs: [run] })).toBe(false);
});

test("results carry rank, standing and status, and the summary leads with what is new", async () => {
  const { results, invocations, summary } = await written(
    [
      found({ id: "a", rule: "OLD", standing: "accepted" }),
      found({ id: "b", rule: "NEW", standing: "new", rank: "contrived" }),
      found({ id: "c", rule: "MEANT", standing: "still", rank: "intended", status: { state: "dismissed" } }),
      { type: "mended", finding: sample({ id: "d", rule: "GONE", standing: "fixed" }) },
    ],
    1,
  );
  expect(results).toMatchObject([
    { ruleId: "ruff/OLD", level: "error", baselineState: "unchanged", suppressions: [{ kind: "external" }] },
    { ruleId: "ruff/NEW", level: "warning", baselineState: "new", suppressions: [], locations: [{}] },
    { ruleId: "ruff/MEANT", level: "note", suppressions: [{ justification: "Dismissed." }] },
  ]);
  expect(invocations[0].executionSuccessful).toBe(true);
  expect(summary).toMatch(/^\n## fixhunt: 1 new, 1 fixed, 1 accepted\n.*### NEW.*ruff==0.16.9.*### GONE.*### OLD/s);
});

test("a fingerprint follows the cause, and not the version or the program", async () => {
  const later = { id: "b", tool: { id: "ruff", version: "9" }, program: "pass\n" };
  const printOf = async (fields = {}) => (await written([found(fields)])).results[0].partialFingerprints;
  expect(await printOf(later)).toEqual(await printOf());
  expect(await printOf({ group: "other" })).not.toEqual(await printOf());
});

test("a result leads with the title and the summary, doubles its braces, and names its siblings", async () => {
  const { results, summary } = await written([found({ title: "the fix drops `{0}`" }), found({ id: "z", rule: "B" })]);
  const { text } = results[0].message;
  expect(text.split("\n\n").slice(0, 2)).toEqual(["FURB129: the fix drops `{{0}}` (ruff 0.16.9).", sample().summary]);
  expect(text).toContain("Same bug in: `B`");
  expect(summary).toContain(`### FURB129: the fix drops \`{0}\` (found)\n\n${sample().summary}`);
});

test("GitHub's own fingerprint is given only for a result that is in no file", () => {
  const run = new RunSummary();
  run.add(found());
  const keys = (place?: string) =>
    Object.keys(
      sarifOf(run, { command: "check", exitCode: 1, version: "1", place }).runs[0]?.results[0]?.partialFingerprints ??
        {},
    );
  expect(keys()).toContain("primaryLocationLineHash");
  expect(keys("a.py")).toEqual(["fixhuntCause/v1"]);
});

test("a break is located from the repository's root, and its text stays text", async () => {
  const root = scratchFolder();
  for (const name of [".git", "my app"]) mkdirSync(join(root, name));
  const hunk = { file: "é#1.py", line: 3, removed: ["```\n", "<img src=x>\n"], added: [] };
  const broken: Break = {
    id: "b",
    tool: sample().tool,
    rules: ["F401"],
    labelledSafe: true,
    hunks: [hunk, { ...hunk, line: 9, removed: [] }],
    patch: "",
    command: "pytest\n<img src=x>",
    changes: [{ test: "`<img src=x>", now: "fails", error: "````\n<img src=x>" }],
    leftOut: { rule: "F401", sites: [] },
    advice: { config: "a", comment: "b" },
  };
  const { results, summary } = await written([{ type: "break", broken }], 1, { input: join(root, "my app") });
  expect(results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: "my%20app/%C3%A9%231.py" },
    region: { startLine: 3, endLine: 4 },
  });
  expect(summary).toContain("<img");
  expect(summary.replace(/^(`{3,})\w*\n.*?\n\1$/gms, "").replace(/(`+).*?\1/g, "")).not.toContain("<img");
});

test.each<[string, RunEvent[], number]>([
  ["a failed rule", [rule("A", null), rule("B", "failed")], 0],
  ["no exercised rule", [rule("A", "never-fixed")], 3],
  ["a rule never reached", [{ type: "planned", key: "k", rules: ["A", "B"] }, rule("A", null)], 0],
  ["an unjudged finding", [found({ standing: "unjudged" })], 0],
  ["a flaky program", [{ type: "verdict", verdict: "flaky", detail: "It varies." }], 3],
  ["Ctrl-C", [], 130],
])("%s is not a clean run", async (_, events, exitCode) => {
  const { invocations, summary } = await written(events, exitCode);
  expect(invocations[0].executionSuccessful).toBe(false);
  expect(summary).toContain("the check is incomplete");
  expect(summary).not.toMatch(/nothing (new|found)/);
});

test("a clean run says so, and counts the rules that it could not exercise", async () => {
  const { summary } = await written([rule("A", null), rule("B", "never-fixed")]);
  expect(summary).toContain("## fixhunt: nothing found, 1 rule not exercised");
});

test("an error keeps what was found, and the summary is appended", async () => {
  const job = files();
  writeFileSync(job.summary, "Earlier.");
  const failing = withCiFiles(job, async (_, run) => {
    expect(read(job).invocations[0].executionSuccessful).toBe(false);
    run.add(found());
    throw new UnjudgedError("The sandbox died.");
  });
  await expect(failing).rejects.toThrow("died");
  const { results, invocations, summary } = read(job);
  expect(results).toHaveLength(1);
  expect(invocations).toMatchObject([{ executionSuccessful: false, exitCode: 3 }]);
  expect(summary).toMatch(/^Earlier\.\n## fixhunt: 1 found, the check is incomplete.*The sandbox died/s);
});

test("a path that is unwritable, or is also an input, stops the run before it starts", async () => {
  const job = files();
  const work = vi.fn();
  await expect(withCiFiles({ ...job, sarif: scratchFolder() }, work)).rejects.toThrow("Cannot write --sarif");
  await expect(withCiFiles({ ...job, summary: `${job.sarif}/x` }, work)).rejects.toThrow("Cannot write --summary");
  await expect(withCiFiles({ ...job, baseline: job.sarif }, work)).rejects.toThrow("used twice");
  expect(work).not.toHaveBeenCalled();
});

test("a summary that would pass the limit keeps what is new, and says what it left out", () => {
  const program = `# ${"é".repeat(4000)}\n`;
  const old = Array.from({ length: 30 }, (_, id) => found({ id: `${id}`, program, standing: "still" }));
  const run = RunSummary.of([...old, found({ id: "z", rule: "NEW", rank: "contrived", standing: "new" })]);
  const summary = renderJobSummary(run, { command: "sweep", exitCode: 1 });
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(MAX_SUMMARY_BYTES);
  expect(summary).toMatch(/### NEW.*<\/details>\n\n\*\*fixhunt left out \d+ sections/s);
});
