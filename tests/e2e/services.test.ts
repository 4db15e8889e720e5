import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { RANKS } from "../../src/core/finding.js";
import { withStore } from "../../src/jobs/store.js";
import { labelledFindings } from "../../src/triage/evaluation.js";
import { standInForTest } from "../sandbox/nebius-support.js";
import { MODEL_KEY, ULTRA } from "../stand-ins/models.js";
import { TAVILY_API_KEY } from "../stand-ins/tavily.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
import { diligentModel, WRITTEN, withServices } from "../support/services.js";

const HUNT = ["hunt", "FURB129", "--programs", "2500", "--seed", "1"];
const verdicts = ({ findings }) => findings.map(({ id, rank }) => `${id} ${rank}`);
const PRIVATE = WRITTEN.bug.replace("model", "trade_secret");

test("a hunt gains the model's bug through faults of every service, and advice changes no verdict", async () => {
  const { models, github, tavily, stored } = await withServices();
  const alone = await fixhuntJson(...HUNT, "--no-model", "--no-search");
  expect([models.requests, github.requests, tavily.requests]).toEqual([[], [], []]);

  expect(alone.findings.length).toBeGreaterThan(0);
  const cutOff = { hazards: [], programs: [{ hazard: "", code: "x".repeat(9000) }] };
  models.faults.push(
    { status: 429, headers: { "retry-after": "0" } },
    { status: 503 },
    models.saying(cutOff),
    undefined,
  );
  models.faults.push(models.saying(""), undefined, { body: "{" });
  github.faults.push({ status: 503 }, { body: "" });
  tavily.faults.push({ drop: true }, { body: '{"results": [{' });
  const helped = await fixhuntJson(...HUNT, "--budget", "0.05", "--fail-on", "any");
  expect(helped.exitCode).toBe(1);
  expect(verdicts(helped)).toEqual(expect.arrayContaining(verdicts(alone)));
  const found = helped.findings.find(({ source, hazards }) => source === "model" && hazards.length === 0);
  expect(found).toMatchObject({ mechanism: "name-assumed", program: expect.stringContaining("f.readlines = ") });
  expect(helped.findings.filter(({ program }) => program.includes("= list"))).toEqual([]);

  const lessons = models.prompts.findLast(({ material }) => material.includes("<outcome>")).material;
  expect(lessons).toMatch(/found a bug.*made no difference.*reports nothing.*does not compile/s);
  const [best] = helped.findings;
  expect(best.advisory).toMatchObject({ grade: { rank: "intended", model: ULTRA }, upstream: { state: "matches" } });
  expect(best.advisory.upstream.queries).toContain("FURB129 position");
  expect(best.advisory.upstream.matches.map(({ duplicate }) => duplicate)).toEqual([true, false]);
  expect(readFileSync(best.sheet, "utf8")).toMatch(
    /After the fix.*Advisory grade.*`Ignore.*⟨ESC⟩.*Draft explanation.*issues\/7/s,
  );

  const { total, calls } = await fixhuntJson("spend");
  expect(total).toEqual(helped.spend);
  expect([calls.length, total.failed]).toEqual([models.requests.length, 5]);
  expect(total.usd).toBeGreaterThanOrEqual(models.account.billed);
  expect(total.usd).toBeLessThanOrEqual(0.05);
  for (const key of [MODEL_KEY, TAVILY_API_KEY]) expect(stored()).not.toContain(key);

  vi.stubEnv("NEBIUS_API_KEY", "");
  expect(verdicts(await fixhuntJson(...HUNT, "--no-search"))).toContain(`${found.id} ${found.rank}`);
});

test("a hunt spends at most two cents, even on a model that uses every token", async () => {
  const { models } = await withServices((prompt) => `${JSON.stringify(diligentModel(prompt))}${" ".repeat(9000)}`);
  const { exitCode, findings } = await fixhuntJson(...HUNT, "--rounds", "9");
  expect([exitCode, findings.length > 0]).toEqual([0, true]);
  expect(models.account.billed).toBeGreaterThan(0.005);
  expect(models.account.billed).toBeLessThanOrEqual(0.02);
});

test("dead services cost a hunt nothing but notes, and are never shown as no match", async () => {
  const { models, github, tavily } = await withServices();
  for (const server of [models, github, tavily]) server.close();
  const { exitCode, stdout, stderr } = await fixhunt(...HUNT);
  expect(exitCode).toBe(0);
  expect(stderr).toContain("could not write programs");
  expect(stdout).toMatch(/likely.*Upstream: Not searched, because GitHub/s);
});

test("the user's program goes nowhere without --send-code, and is searched by its rule", async () => {
  const { models, sent } = await withServices();
  const file = fileWith("mine.py", PRIVATE);
  const { findings } = await fixhuntJson("check", "FURB129", file);
  expect(findings[0].advisory).toEqual({ upstream: expect.objectContaining({ state: "matches" }) });
  await fixhunt("triage", findings[0].id);
  expect(models.requests).toEqual([]);
  const seeded = await fixhuntJson(...HUNT, "--seeds", file);
  expect(seeded.findings.map(({ source }) => source)).toContain("user");
  expect(sent()).not.toContain("trade_secret");
  for (const args of [
    ["check", "FURB129", file],
    [...HUNT, "--seeds", file],
    [...HUNT, "--bin", file],
    ["scan", "examples/inventory"],
  ])
    expect(await fixhunt(...args, "--sandbox", "nebius")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("--send-code"),
    });

  const checked = await fixhuntJson("check", "FURB129", file, "--send-code");
  expect(checked).toMatchObject({ exitCode: 1, findings: [{ advisory: { grade: { rank: "intended" } } }] });
  expect(sent()).toContain("trade_secret");
});

test("a scan's break is searched by its rule, and triage --send-code grades it", async () => {
  const { sent } = await withServices();
  const { exitCode, findings } = await fixhuntJson("scan", "examples/inventory");
  expect([exitCode, Object.keys(findings[0].advisory)]).toEqual([1, ["upstream"]]);
  expect(sent()).not.toMatch(/stock|inventory/);
  const { stdout } = await fixhunt("triage", findings[0].id.slice(0, 6), "--send-code");
  expect(stdout).toMatch(/Advisory grade: intended.*issues\/7/s);
  expect(readFileSync(findings[0].sheet, "utf8")).toContain("Advisory grade");
});

test("judge-eval scores a grader that always says one thing as the guess does, and scores none that was not run", async () => {
  const { models } = await withServices();
  const labelled = labelledFindings();
  for (const rank of RANKS)
    expect(labelled.filter(({ finding }) => finding.rank === rank).length).toBeGreaterThanOrEqual(20);
  const { grader, always, exitCode } = await fixhuntJson("judge-eval");
  const { guess: _, ...guessed } = always.find(({ guess }) => guess === "intended");
  expect([exitCode, grader]).toEqual([0, { model: ULTRA, ...guessed }]);
  expect(models.prompts.filter(({ material }) => labelled.some(({ why }) => material.includes(why)))).toEqual([]);
  models.close();
  expect(await fixhuntJson("judge-eval")).toMatchObject({ exitCode: 3, grader: null, rank: { of: labelled.length } });
});

test.each([
  ["hunt", ["FURB129", "--seed", "1"], 0],
  ["scan", ["examples/inventory", "--send-code"], 1],
])("a %s works on all four services while each keeps failing, within the cap", async (command, args, status) => {
  const { models, github, tavily, stored } = await withServices();
  const sandbox = await standInForTest({ key: MODEL_KEY });
  const spoilt = [{ status: 503 }, { body: "" }, { body: '{"status": "SUC' }, { drop: true }];
  // A spawn that may have started is never repeated, so it gets only the refusal that says it has not.
  const fault = (index: number) => (request) =>
    request.method === "POST"
      ? { status: 429, headers: { "retry-after": "0" }, body: { error: "Busy" } }
      : spoilt[index % 4];
  sandbox.faults.push(...Array.from({ length: 140 }, (_, index) => (index % 7 === 1 ? fault(index) : undefined)));
  models.faults.push({ status: 429 }, { status: 500 }, models.saying(""), undefined, models.saying("x".repeat(9000)));
  github.faults.push({ status: 502 }, { body: "{" });
  tavily.faults.push({ status: 429, headers: { "retry-after": "0" } }, { body: "" });

  const { exitCode, findings } = await fixhuntJson(command, ...args, "--sandbox", "nebius", "--budget", "0.15");
  expect(exitCode).toBe(status);
  expect(findings[0].advisory).toMatchObject({ grade: { model: ULTRA }, upstream: { state: "matches" } });
  const { total, calls } = await fixhuntJson("spend");
  expect(calls.filter(({ service }) => service === "model")).toHaveLength(models.requests.length);
  expect(total.usd).toBeGreaterThanOrEqual(models.account.billed + sandbox.billed() - 1e-9);
  expect(total.usd).toBeLessThanOrEqual(0.15);
  expect(stored() + JSON.stringify(sandbox.operations.map(({ spawn }) => spawn))).not.toContain(MODEL_KEY);
});

test("Ctrl-C cancels remote operations, and each is in the ledger", async () => {
  await withServices();
  const sandbox = await standInForTest({ key: MODEL_KEY });
  const run = fixhunt(
    "check",
    "UP018",
    fileWith("slow.py", "import time\ntime.sleep(9)\n"),
    "--sandbox",
    "nebius",
    "--send-code",
  );
  const isSleeping = ({ record, spawn }) => record.status === "EXECUTING" && /"main\.py"/.test(JSON.stringify(spawn));
  await vi.waitUntil(() => sandbox.operations.some(isSleeping), { timeout: 60_000, interval: 5 });
  run.kill("SIGINT");
  expect((await run).exitCode).toBe(130);
  expect(sandbox.operations.map(({ record }) => record.status)).not.toContain("EXECUTING");
  expect((await fixhuntJson("spend")).calls).toHaveLength(sandbox.operations.length);
});

test("a remote sweep that runs out of budget reports what it has, and is not finished", async () => {
  await withServices();
  await standInForTest({ key: MODEL_KEY });
  const args = [
    "sweep",
    "ruff",
    "--rules",
    "FURB1*",
    "--sandbox",
    "nebius",
    "--no-model",
    "--no-search",
    "--budget",
    "0.02",
  ];
  const { exitCode, rules } = await fixhuntJson(...args);
  expect([exitCode, rules.filter(({ obstacle }) => obstacle === "failed")]).toEqual([3, []]);
  expect(await withStore((store) => store.runs.latest(1))).toMatchObject([{ finishedAt: null }]);
});
