import { execa } from "execa";
import { beforeEach, expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { withStore } from "../../src/jobs/store.js";
import { freshHome } from "../report/scratch.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
import { mustFit } from "../support/openapi.js";
import { serving } from "../support/server.js";
import { withServices } from "../support/services.js";

const HUNT = { command: "hunt", rule: "FURB129", programs: 2500, seed: 1 };
const ENDLESS = { command: "hunt", rule: "FURB129", time: 3000 };
const is = (type: string) => ({ enough: (event) => event.type === type });

beforeEach(() => void freshHome());

test("a broken stream resumes with no gap, and the run's findings can be dismissed and rerun", async () => {
  const { api, start, watch } = await serving();
  const id = await start(HUNT);
  const first = await watch(id, is("progress"));
  const rest = await watch(id, { after: first.entries.at(-1).id });
  const replayed = await watch(id);
  expect([...first.entries, ...rest.entries]).toEqual(replayed.entries);
  expect([rest.run.state, replayed.entries.at(-1).event.type]).toEqual(["done", "finished"]);
  for (const entry of replayed.entries) mustFit({ $ref: "result.schema.json#/definitions/Entry" }, entry);

  const { findings } = (await api("GET", `/api/runs/${id}`)).body;
  const listed = async (query = "") => (await api("GET", `/api/findings?${query}`)).body.total.findings;
  expect([await listed(), await listed("rule=furb129&tool=Ruff"), await listed("q=nonesuch")]).toEqual([
    findings.length,
    findings.length,
    0,
  ]);
  const rerun = await api("POST", `/api/findings/${findings[0].id}/rerun`);
  expect((await watch(rerun.body.id)).entries.flatMap(({ event }) => event.replay ?? [])).toMatchObject([
    { state: "reproduces" },
  ]);

  const status = (finding, body) => api("PUT", `/api/findings/${finding.id}/status`, body);
  expect((await status(findings[0], { state: "reported", link: "javascript:alert(1)" })).status).toBe(400);
  for (const finding of findings) await status(finding, { state: "dismissed" });
  expect([await listed(), await listed("status=dismissed")]).toEqual([0, findings.length]);
  const later = await fixhunt("hunt", "FURB129", "--programs", "2500", "--seed", "1", "--fail-on", "any");
  expect([later.exitCode, later.stdout.match(/\[dismissed\]/g).length]).toEqual([0, findings.length]);
  expect(later.stdout).not.toContain("evidence.md");
  expect((await api("GET", "/api/runs")).body.runs.map(({ state }) => state)).toEqual(["done", "done", "done"]);
});

test("the queue is bounded, cancel keeps what was found, and a failure is never a clean run", async () => {
  const { api, start, watch, complete } = await serving("--queue", "1");
  const [running, waiting] = [await start(ENDLESS), await start(ENDLESS)];
  expect((await api("POST", "/api/runs", ENDLESS)).status).toBe(429);
  await watch(running, is("finding"));
  for (const id of [waiting, running]) await api("POST", `/api/runs/${id}/cancel`);
  expect([(await watch(running)).run.state, await watch(waiting)]).toMatchObject([
    "cancelled",
    { entries: [], run: { state: "cancelled" } },
  ]);
  expect((await api("GET", "/api/findings")).body.total.findings).toBeGreaterThan(0);
  expect((await api("POST", `/api/runs/${running}/cancel`)).status).toBe(409);
  expect((await complete({ command: "hunt", rule: "FURB999" })).run).toMatchObject({
    state: "failed",
    error: expect.stringContaining("no rule"),
  });
});

test("a job is stopped at the time limit", async () => {
  const { complete } = await serving("--job-time", "1");
  expect((await complete(ENDLESS)).run).toMatchObject({
    state: "failed",
    error: expect.stringContaining("limit of 1 s"),
  });
});

test.each(["SIGTERM", "SIGKILL"] as const)("a restart after %s loses no job", async (signal) => {
  const first = await serving();
  const ids = [await first.start(HUNT), await first.start({ ...HUNT, rule: "PIE808", programs: 50 })];
  await first.watch(ids[0], is("started"));
  await first.stop(signal);
  const { watch, api } = await serving();
  for (const id of ids) expect((await watch(id)).run.state).toBe("done");
  expect((await api("GET", `/api/runs/${ids[0]}`)).body.stats.generated).toBe(2500);
});

test("the daily cap holds across jobs and restarts, and a killed job counts as its worst case", async () => {
  const { models } = await withServices();
  const SHORT = { ...HUNT, programs: 50 };
  const capped = await serving("--daily-budget", "0.004", "--no-search");
  await capped.complete(SHORT);
  await capped.stop();
  const again = await serving("--daily-budget", "0.004", "--no-search");
  expect((await again.complete(SHORT)).run.state).toBe("done");
  await again.stop();
  expect(models.account.billed).toBeLessThanOrEqual(0.004);

  const roomy = await serving("--daily-budget", "0.03", "--no-search");
  await roomy.watch(await roomy.start(ENDLESS), is("call"));
  await roomy.stop("SIGKILL");
  const calls = models.requests.length;
  const last = await serving("--daily-budget", "0.03", "--no-search");
  const [{ id }] = await withStore((store) => store.runs.latest(1));
  await last.watch(id, { enough: ({ text }) => text?.includes("budget allows no more") });
  expect((await fixhuntJson("spend")).total.usd).toBeCloseTo(0.03, 6);
  expect(models.requests.length - calls).toBeLessThanOrEqual(1);
});

test("a named folder can be scanned, and rules are listed", async () => {
  const { api, complete } = await serving("examples/inventory");
  const { breaks, report } = await complete({ command: "scan", repository: "inventory" });
  expect([breaks[0].rules, report.patches.verified]).toEqual([["FURB129"], expect.stringContaining("+++")]);
  expect((await api("GET", "/api/tools")).body.tools.map(({ id }) => id)).toContain("ruff");
  expect((await api("GET", "/api/tools/ruff/rules")).body.rules).toContainEqual({
    id: "FURB129",
    name: "readlines-in-for",
    unsafeOnly: false,
  });
});

test("a server takes up the job of another that was killed", async () => {
  const first = await serving();
  const id = await first.start({ ...HUNT, programs: 800 });
  const second = await serving();
  await first.stop("SIGKILL");
  expect((await second.watch(id)).run.state).toBe("done");
});

test("a server that is nicer than its jobs would be leaves them so", async () => {
  const script = `import { Apart } from "${packagePath("dist", "src", "jobs", "apart.js")}";
    import { getPriority } from "node:os";
    const apart = new Apart();
    console.log(getPriority(apart.child.pid));
    apart.child.kill();`;
  const { stdout } = await execa("nice", ["-n", "39", process.execPath, fileWith("nice.mjs", script)]);
  expect(stdout).toBe("19");
});
