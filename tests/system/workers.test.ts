import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { VERSION } from "../../src/core/manifest.js";
import { signIn } from "../../src/jobs/redis/roster.js";
import { Sender } from "../../src/jobs/redis/sender.js";
import { withStore } from "../../src/jobs/store.js";
import { patchPaths } from "../../src/report/scan-files.js";
import { freshHome, scratchFolder } from "../report/scratch.js";
import { fixhunt, fixhuntJson } from "../support/cli.js";
import { listeningTo, startRedis, startWorker } from "../support/redis.js";
import { PASSWORD } from "../support/redis-server.js";
import { serving } from "../support/server.js";
import { withServices } from "../support/services.js";

const ENDLESS = { command: "hunt", rule: "FURB129", time: 3000 };
const is = (type: string) => ({ enough: (event) => event.type === type });
const eventually = (check: () => Promise<unknown>) => vi.waitFor(check, 60_000);

beforeEach(() => void freshHome());

test("two workers finish a sweep with one killed midway, and no rule is lost or counted twice", async () => {
  const { url, runKeys } = await startRedis();
  const [doomed] = await Promise.all([startWorker(url), startWorker(url)]);
  const rules = "FURB129,F541,UP004,UP039,PIE790,T201";
  const args = ["sweep", "ruff@0.9.6", "--rules", rules, "--seed", "1", "--programs", "1000", "--time", "600"];
  const sweeping = fixhuntJson(...args, "--redis", url);
  await doomed.says(/Started rule/);
  await doomed.stop("SIGKILL");
  // The local sweep runs while the dead worker's lock lapses.
  const home = process.env.FIXHUNT_HOME;
  vi.stubEnv("FIXHUNT_HOME", scratchFolder());
  const comparing = fixhuntJson(...args);
  vi.stubEnv("FIXHUNT_HOME", home);
  const [remote, local] = await Promise.all([sweeping, comparing]);

  const counts = ({ rules }) =>
    Object.fromEntries(rules.map(({ rule, obstacle, stats }) => [rule, [obstacle, stats.generated]]));
  expect([remote.exitCode, counts(remote), remote.stats.generated]).toEqual([0, counts(local), local.stats.generated]);
  const events = await withStore((store) => store.runs.events(1));
  const outcomes = events.flatMap((event) => event.outcome ?? []);
  expect(outcomes.map(({ rule }) => rule).sort()).toEqual(rules.split(",").sort());
  expect(remote.stats.compared).toBe(outcomes.reduce((sum, { stats }) => sum + stats.compared, 0));
  expect(events).toContainEqual({ type: "note", text: expect.stringContaining("taken over") });
  expect(events.filter(({ type }) => type === "finding")).toHaveLength(remote.stats.confirmed);
  expect(readFileSync(remote.findings[0].sheet, "utf8")).toContain(remote.findings[0].rule);
  await eventually(async () => expect(await runKeys()).toEqual([]));
});

test("a server hunts, scans and lists rules through a worker, and cancel reaches running and waiting jobs", async () => {
  const { url, runKeys } = await startRedis();
  const [{ api, start, watch, complete }] = await Promise.all([serving("--redis", url), startWorker(url)]);
  const running = await start(ENDLESS);
  await watch(running, is("finding"));
  const waiting = await start(ENDLESS);
  await eventually(async () => expect((await runKeys()).filter((key) => key.endsWith("-1"))).toHaveLength(2));
  await api("POST", `/api/runs/${waiting}/cancel`);
  expect(await watch(waiting)).toMatchObject({ entries: [], run: { state: "cancelled" } });
  await api("POST", `/api/runs/${running}/cancel`);
  const { run, entries } = await watch(running);
  expect([run.state, entries.at(-1).event.type]).toEqual(["cancelled", "finished"]);

  const [finding] = (await api("GET", `/api/runs/${running}`)).body.findings;
  const rerun = await watch((await api("POST", `/api/findings/${finding.id}/rerun`)).body.id);
  expect(rerun.entries.flatMap(({ event }) => event.replay ?? [])).toMatchObject([{ state: "reproduces" }]);
  const { report } = await complete({ command: "scan", repository: "example" });
  expect(report.findings).not.toEqual([]);
  expect(readFileSync(patchPaths(report).verified, "utf8")).toContain("+++ b/inventory/");
  expect((await api("GET", "/api/tools/ruff/rules")).body.rules).toContainEqual(
    expect.objectContaining({ id: "FURB129" }),
  );
  await eventually(async () => expect(await runKeys()).toEqual([]));
});

test("a stopped worker gives its job back, and a lost one's budget is spent once, with no key in Redis", async () => {
  const { url, client } = await startRedis();
  const { start, watch, api } = await serving("--redis", url, "--no-search");
  const { models } = await withServices();
  const monitor = await client.monitor();
  let traffic = "";
  monitor.on("monitor", (_time, args) => (traffic += args.join(" ")));
  const [first, id] = await Promise.all([startWorker(url), start(ENDLESS)]);
  await watch(id, is("call"));
  expect((await first.stop()).exitCode).toBe(0);
  const askedByFirst = models.requests.length;
  const second = await startWorker(url);
  await eventually(async () => expect(models.requests.length).toBeGreaterThan(askedByFirst));
  await second.stop("SIGKILL");
  await (await startWorker(url)).says(/Started hunt/);
  const asked = models.requests.length;
  const takeover = await watch(id, { enough: (event) => event.call?.purpose === "lost job" });
  await watch(id, { after: takeover.entries.at(-1).id, ...is("progress") });
  await api("POST", `/api/runs/${id}/cancel`);
  const events = (await watch(id)).entries.map(({ event }) => event);
  monitor.disconnect();

  const calls = events.flatMap((event) => event.call ?? []);
  expect(calls.filter(({ purpose }) => purpose === "lost job")).toHaveLength(1);
  expect(calls.reduce((sum, { usd }) => sum + usd, 0)).toBeCloseTo(0.05, 8);
  expect(models.requests).toHaveLength(asked);
  expect(events.filter(({ type }) => type === "started" || type === "finished")).toHaveLength(2);
  expect(traffic).toContain("FURB129");
  expect(traffic).not.toContain(models.env.NEBIUS_API_KEY);
});

test("a sweep's findings are graded with the worker's key, and the sender logs the calls", async () => {
  const { url } = await startRedis();
  const { models } = await withServices();
  await startWorker(url, "--no-search");
  vi.stubEnv("NEBIUS_API_KEY", "");
  const args = ["sweep", "ruff@0.9.6", "--rules", "F541", "--seed", "1", "--programs", "1000", "--time", "600"];
  const { findings } = await fixhuntJson(...args, "--redis", url);
  expect(readFileSync(findings[0].sheet, "utf8")).toContain("Advisory grade");
  const events = await withStore((store) => store.runs.events(1));
  expect(events.filter(({ type }) => type === "call")).toHaveLength(models.requests.length);
  expect(events).toContainEqual({ type: "note", text: expect.stringContaining("writes no programs") });
});

test("a sweep says that it waits for a worker of its version, and Ctrl-C takes its job away", async () => {
  const { url, client, runKeys } = await startRedis();
  await signIn(client, { id: "old", version: "0.0.1", jobs: 4 });
  const sweep = fixhunt("sweep", "ruff", "--redis", url);
  await listeningTo(sweep)(new RegExp(`No worker is connected.*0\\.0\\.1 are not used, as this is ${VERSION}`));
  await eventually(async () => expect(await runKeys()).toHaveLength(2));
  sweep.kill("SIGINT");
  expect([(await sweep).exitCode, await runKeys()]).toEqual([130, []]);
});

test("a worker refuses paths, binaries and set-up steps, and drops the job of a sender that died", async () => {
  const { url, client } = await startRedis();
  const worker = await startWorker(url);
  const sweep = fixhunt("sweep", "ruff", "--rules", "FURB129", "--time", "3000", "--redis", url);
  await worker.says(/Started rule/);
  sweep.kill("SIGKILL");
  await sweep;
  // As if its lease had lapsed. The worker takes one job at a time, so the next shows that it let go.
  const [lease] = await client.keys("*:lease:*");
  expect(await client.pttl(lease)).toBeGreaterThan(0);
  await client.del(lease);

  const folder = scratchFolder();
  await Sender.with(url, { usd: 0, signal: new AbortController().signal, emit() {} }, async (sender) => {
    for (const [work, reason] of [
      [{ command: "plan", tool: "ruff", bin: `${folder}/ruff` }, '"bin" is unknown'],
      [{ command: "plan", tool: "ruff", sandbox: "container" }, '"sandbox" is unknown'],
      [{ command: "hunt", rule: "F541", seed: 1, seeds: [folder] }, '"seeds" is unknown'],
      [{ command: "scan", repository: "example", setup: "true" }, '"setup" is unknown'],
      [{ command: "scan", repository: folder }, "This worker scans the example"],
      [{ command: "scan", repository: `file://${folder}` }, "This worker scans the example"],
    ])
      await expect(sender.send(work)).rejects.toThrow(reason);
  });
  for (const inbox of await client.keys("*:inbox:*")) expect(await client.pttl(inbox)).not.toBe(-1);
});

test("what cannot work is refused with its reason, and never with the password", async () => {
  const { url, stop } = await startRedis();
  async function refused(reason: string, ...args: string[]) {
    const { exitCode, stdout, stderr } = await fixhunt(...args);
    expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining(reason) });
    expect(stdout + stderr).not.toContain(PASSWORD);
  }
  await Promise.all([
    refused("WRONGPASS", "worker", "--redis", url.replace("@", "-stale@")),
    refused("must be a URL", "sweep", "ruff", "--redis", url.replace(PASSWORD, `1/${PASSWORD}`)),
    refused("--seeds does not work", "sweep", "ruff", "--seeds", scratchFolder(), "--redis", url),
    refused("this machine's folders", "serve", scratchFolder(), "--port", "0", "--redis", url),
  ]);
  await stop();
  await refused("Cannot use Redis at 127.0.0.1:", "serve", "--port", "0", "--redis", url);
});
