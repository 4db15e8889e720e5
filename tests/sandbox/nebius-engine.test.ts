import { afterAll, expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { check } from "../../src/hunt/check.js";
import { hunt } from "../../src/hunt/hunt.js";
import { openSubject } from "../../src/hunt/open.js";
import { scan } from "../../src/scan/scan.js";
import { collect } from "../support/subjects.js";
import { payingHost, standIn } from "./nebius-support.js";

const DEFAULT_BUDGET = 0.05;
const PROGRAM = `open("notes.txt", "w").write("a\\nb")
with open("notes.txt") as file:
    print([list(file) for line in file.readlines()])
`;

const service = await standIn();
afterAll(service.close);

test("check finds a difference", async () => {
  const subject = await openSubject("FURB129", { tool: "ruff" }, payingHost(DEFAULT_BUDGET).host);
  const events = await collect(check(subject, { extension: "py", text: PROGRAM }));
  expect(events).toContainEqual(expect.objectContaining({ type: "verdict", verdict: "behaviour" }));
});

test("a short hunt finds a bug within the default budget, a batch to a run", async () => {
  const { host, ledger } = payingHost(DEFAULT_BUDGET);
  const subject = await openSubject("FURB129", { tool: "ruff" }, host);
  const events = await collect(hunt(subject, { seed: 1, seconds: 600, programs: 800, signal: host.signal }));
  expect(events).toContainEqual({ type: "finding", finding: expect.objectContaining({ rule: "FURB129" }) });
  expect(events.at(-1)).toMatchObject({ type: "finished", stats: { generated: 800 } });
  expect(ledger.length).toBeLessThan(100);
});

test("a scan of the example finds its break and verifies a patch within the default budget", async () => {
  const { host } = payingHost(DEFAULT_BUDGET);
  const events = await collect(scan(packagePath("examples", "inventory"), { riskyRules: async () => [] }, host));
  const report = { findings: [{ rules: ["FURB129"] }], unjudged: null, patches: { verified: expect.anything() } };
  expect(events.at(-1)).toMatchObject({ type: "scanned", report });
  expect(service.operations.filter(({ hadNetwork }) => hadNetwork)).toEqual([]);
});

test("tsc finds its library and Node's types", async () => {
  const { runner } = await openSubject("eslint/no-var", { tool: "oxlint" }, payingHost(DEFAULT_BUDGET).host);
  const programs = ["process.exit(0);", "process.chdir(1);"].map((text) => ({ text, extension: "ts" }));
  expect(await runner.typeErrors(programs)).toEqual([null, expect.stringContaining("not assignable")]);
});
