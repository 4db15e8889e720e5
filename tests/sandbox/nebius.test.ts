import { randomBytes } from "node:crypto";
import { existsSync, linkSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { OverBudgetError } from "../../src/core/budget.js";
import { SetupError } from "../../src/core/errors.js";
import type { Host } from "../../src/core/host.js";
import { openNebius } from "../../src/sandbox/nebius/nebius.js";
import type { Recipe, RunRequest } from "../../src/sandbox/sandbox.js";
import { documentedEndpoints } from "../services/contree-document.js";
import type { ContreeStandIn } from "../stand-ins/contree.js";
import { projectWith } from "../support/projects.js";
import { payingHost, standInForTest } from "./nebius-support.js";
import { isSleeping, PATIENCE, processesWith, uniqueSeconds } from "./support.js";

const SPIN = "while :; do :; done";

async function shellIn(host: Host, recipe: Partial<Recipe> = {}) {
  const sandbox = await openNebius(host);
  const image = await sandbox.prepare({ mounts: [], ...recipe });
  return (script: string, request: Partial<RunRequest> = {}) =>
    sandbox.run(image, { argv: ["sh", "-c", script], ...request });
}

/** A cache with one installed tool, too large to go inside a request. */
function installedTool(): string {
  const cache = projectWith({ "tools/mine-1/bin/mine": "first", "tools/mine-1/data": "x".repeat(2 ** 19) });
  const before = process.env.FIXHUNT_CACHE;
  vi.stubEnv("FIXHUNT_CACHE", cache);
  onTestFinished(() => void vi.stubEnv("FIXHUNT_CACHE", before));
  return join(cache, "tools/mine-1");
}

const sent = ({ requests }: ContreeStandIn, endpoint: string) =>
  requests.filter(({ method, url }) => `${method} ${url.pathname.replace("/sandboxes/v1", "")}` === endpoint);

/** Spoils the finished record of the next operation. */
function spoilResult(service: ContreeStandIn, spoil: (result: Record<string, object>) => object) {
  service.faults.push(undefined, async () => {
    const { record, ended } = service.operations.at(-1) ?? expect.unreachable();
    await ended;
    const { result } = record.metadata as { result: Record<string, object> };
    return { body: { ...record, metadata: { result: { ...result, ...spoil(result) } } } };
  });
}

describe("opening", () => {
  it("names what is missing: the beta, the right key, a budget", async () => {
    await standInForTest({ hasAccess: false });
    const { host } = payingHost(1);
    await expect(openNebius(host)).rejects.toThrow("access to the beta");
    await expect(openNebius({ ...host, budget: undefined })).rejects.toThrow("--budget");
    vi.stubEnv("NEBIUS_API_KEY", "another-key");
    await expect(openNebius(host)).rejects.toThrow("Check NEBIUS_API_KEY");
  });

  it("says why an image could not be imported", async () => {
    await standInForTest();
    await expect(shellIn(payingHost(1).host, { base: "no-such-image" })).rejects.toThrow("manifest unknown");
  });
});

describe("images", () => {
  it("are prepared once for all commands, and again when a tool changes", async () => {
    const service = await standInForTest();
    const tool = installedTool();
    const read = async () =>
      `${(await (await shellIn(payingHost(1).host, { mounts: [tool] }))(`cat ${tool}/bin/mine`)).stdout}`;
    const counts = () =>
      ["POST /images/import", "POST /files", "POST /instances"].map((it) => sent(service, it).length);
    expect([await read(), await read(), counts()]).toEqual(["first", "first", [1, 1, 3]]);
    writeFileSync(join(tool, "bin/mine"), "second");
    expect([await read(), counts()]).toEqual(["second", [1, 2, 5]]);
  });

  it("show a project at its own path, fresh for each run, and give back only what changed", async () => {
    await standInForTest();
    const path = projectWith({ "a/packages/big": "installed", unlisted: "secret" }, "my project");
    const snapshot = projectWith({ "a/kept": "kept", "a/changed": "old", "@odd": "" });
    linkSync(join(snapshot, "a/kept"), join(snapshot, "a/twin"));
    const sh = await shellIn(payingHost(1).host, { project: { path, snapshot, shared: ["a/packages"] } });
    for (const _run of [1, 2]) {
      const script = "pwd; ls; cat a/changed a/twin a/packages/big; echo new >a/changed; echo new >made";
      const { stdout, files } = await sh(script, { collect: true });
      expect(`${stdout}`).toBe(`${path}\n@odd\na\noldkeptinstalled`);
      expect([...files.keys()].sort()).toEqual(["a/changed", "made"]);
    }
  });

  it("keep what a set-up step wrote, and only that step has a network", async () => {
    const service = await standInForTest();
    const project = { path: projectWith({ a: "" }), snapshot: projectWith({ gone: "" }), shared: [] };
    const setup = { argv: ["sh", "-c", "rm gone; ln -s /bin/sh link; echo 'echo made' >tool; chmod +x tool"] };
    const sh = await shellIn(payingHost(1).host, { project, setup });
    expect(`${(await sh("ls; ./link ./tool; ./tool; id -u")).stdout}`).toBe("link\ntool\nmade\nmade\n65534\n");
    expect([readlinkSync(join(project.snapshot, "link")), existsSync(join(project.snapshot, "gone"))]).toEqual([
      "/bin/sh",
      false,
    ]);
    const online = service.operations.filter(({ hadNetwork }) => hadNetwork);
    expect(online.map(({ spawn }) => spawn?.args?.at(-1))).toEqual([setup.argv.at(-1)]);
    expect(service.operations.at(-1)?.spawn).toMatchObject({ disposable: true, uid: 65534 });
    const failing = { argv: ["sh", "-c", "echo no luck; exit 7"] };
    await expect(shellIn(payingHost(1).host, { project, setup: failing })).rejects.toThrow(/status 7:\nno luck/);
  });

  it("get no .git, no .env and no key, and are not tagged once they hold the user's files", async () => {
    const service = await standInForTest();
    const hidden = [".env", ".ENV.local", "a/b/.Env.production", ".git/config", "a/.GIT/HEAD", "b/.git", "c/.env/x"];
    const files = { ...Object.fromEntries(hidden.map((name) => [name, "PRIVATE"])), "a/.environment": "PUBLIC" };
    const shared = Object.fromEntries(Object.entries(files).map(([name, text]) => [`packages/${name}`, text]));
    const [mount, snapshot, path] = [
      projectWith(files),
      projectWith(files),
      projectWith({ ...shared, ".env/a": "PRIVATE" }),
    ];
    symlinkSync(join(mount, ".env"), join(snapshot, "link"));
    const { host } = payingHost(1);
    const sh = await shellIn(host, { mounts: [mount], project: { path, snapshot, shared: ["packages", ".env"] } });
    await sh("true", { files });
    await expect(shellIn(host, { mounts: [join(snapshot, "link")] })).rejects.toThrow("never uploaded");

    const inputs = service.operations.map(({ spawn }) => Buffer.from(spawn?.stdin?.value ?? "", "base64"));
    const everything = `${Buffer.concat([...inputs, ...service.requests.map(({ body }) => body)])}`;
    expect(everything.match(/PUBLIC/g)).toHaveLength(4);
    expect(everything).not.toContain("PRIVATE");
    expect(everything).not.toContain(service.env.NEBIUS_API_KEY);
    expect([...service.tags.keys()]).toEqual(["debian:bookworm-slim"]);
  });
});

describe("a run", () => {
  it("brings back whole an output that no stream of the service holds", async () => {
    await standInForTest();
    const big = randomBytes(11 * 2 ** 20);
    const { stdout, truncated } = await (await shellIn(payingHost(1).host))("cat big", {
      files: { big },
      limits: { outputBytes: 2 ** 24 },
    });
    expect([stdout.equals(big), truncated]).toEqual([true, false]);
  });

  it.each<[string, Parameters<typeof spoilResult>[1]]>([
    ["output that the service cut", ({ stdout }) => ({ stdout: { ...stdout, truncated: true } })],
    ["output that lost its end", () => ({ stdout: { value: "exit 3 0 0 0 0\nh", encoding: "ascii" } })],
    ["no output", () => ({ stdout: undefined })],
    ["the service's own timeout", ({ state }) => ({ state: { ...state, timed_out: true } })],
    ["a VM that died", () => ({ state: { exit_code: -1, signal: 9 } })],
  ])("never takes %s for a result", async (_, spoil) => {
    const service = await standInForTest();
    const sh = await shellIn(payingHost(1).host);
    spoilResult(service, spoil);
    await expect(sh("echo hi")).rejects.toThrow(SetupError);
  });

  it("waits its turn where the account allows few at once", async () => {
    const service = await standInForTest({ concurrency: 2 });
    const sh = await shellIn(payingHost(1).host);
    await Promise.all(Array.from({ length: 6 }, () => sh("sleep 0.1")));
    // A refused request would have been sent again.
    expect(sent(service, "POST /instances")).toHaveLength(1 + 6);
  });

  it("goes beside others under the default budget, and all are cancelled on Ctrl-C", async () => {
    const service = await standInForTest();
    const aborter = new AbortController();
    const { host, budget } = payingHost(0.05, aborter.signal);
    const sh = await shellIn(host);
    const lengths = [uniqueSeconds(), uniqueSeconds(), uniqueSeconds()];
    const runs = Promise.allSettled(lengths.map((seconds) => sh(`sleep ${seconds}`, { limits: { seconds: 600 } })));
    await vi.waitUntil(() => lengths.every(isSleeping), PATIENCE);
    aborter.abort("enough");
    expect(await runs).toEqual(lengths.map(() => ({ status: "rejected", reason: "enough" })));
    expect(service.operations.slice(-3).map(({ record }) => record.status)).toEqual(lengths.map(() => "CANCELLED"));
    expect(lengths.flatMap(processesWith)).toEqual([]);
    expect(budget.spent).toBeGreaterThanOrEqual(service.billed());
  });
});

describe("cost", () => {
  it.each([true, false])("in the ledger is what the service bills (it reports a cost: %s)", async (reportsCost) => {
    const service = await standInForTest({ reportsCost });
    const { host, ledger } = payingHost(1);
    await (await shellIn(host))("seq 100000");
    expect(ledger.map(({ purpose }) => purpose)).toEqual(["import", "prepare", "run"]);
    expect(ledger.at(-1)?.usd).toBeCloseTo(service.operations.at(-1)?.usd ?? 0, 9);
  });

  it("is the whole reservation where the outcome is unknown, and nothing where a request was refused", async () => {
    const service = await standInForTest();
    const { host, ledger } = payingHost(1);
    const sh = await shellIn(host);
    service.faults.push({ status: 400 }, { status: 502 });
    for (const _fault of [1, 2]) await expect(sh("true")).rejects.toThrow(SetupError);
    expect(ledger.at(-2)).toMatchObject({ usd: 0, failure: expect.stringContaining("400") });
    expect(ledger.at(-1)?.usd).toBeGreaterThan(10 * 0.0103);
  });

  it.each([
    ["in one process", SPIN],
    ["in many processes", `for n in 1 2 3 4 5 6 7 8; do (${SPIN}) & done; wait`],
    ["in orphans", "while :; do (seq 300000 >/dev/null &); sleep 0.01; done"],
  ])("never passes the cap, nor fakes a hang, when runs spin %s", async (_, script) => {
    const service = await standInForTest();
    const { host, budget } = payingHost(0.012);
    const sh = await shellIn(host);
    const runs = await Promise.allSettled([1, 2, 3].map(() => sh(script, { limits: { seconds: 600 } })));
    expect(runs).toEqual([1, 2, 3].map(() => ({ status: "rejected", reason: expect.any(OverBudgetError) })));
    expect(Math.max(service.billed(), budget.spent)).toBeLessThanOrEqual(budget.cap);
  });

  it("lets a run that needs more than its share have the rest", async () => {
    await standInForTest();
    const { host, ledger } = payingHost(0.02);
    const busy = "perl -e '1 while (times)[0] + (times)[1] < 0.6; print 1'";
    expect(`${(await (await shellIn(host))(busy, { limits: { seconds: 600 } })).stdout}`).toBe("1");
    expect(ledger.filter(({ purpose }) => purpose === "run")).toHaveLength(2);
  });

  it("reports a real timeout, as waiting is free", async () => {
    await standInForTest();
    const sh = await shellIn(payingHost(0.005).host);
    expect((await sh("sleep 600", { limits: { seconds: 0.8 } })).status).toBe("timeout");
  });
});

it("sends only what the makers' OpenAPI document allows", async () => {
  const judge = await documentedEndpoints();
  const service = await standInForTest();
  const project = { path: projectWith({ a: "" }), snapshot: projectWith({ a: "" }), shared: [] };
  const sh = await shellIn(payingHost(1).host, { mounts: [installedTool()], project, setup: { argv: ["true"] } });
  await sh("head -c 11M /dev/zero", { limits: { outputBytes: 2 ** 24 } });
  const [aborter, seconds] = [new AbortController(), uniqueSeconds()];
  const cancelled = expect(sh(`sleep ${seconds}`, { signal: aborter.signal })).rejects.toThrow();
  await vi.waitUntil(() => isSleeping(seconds), PATIENCE);
  aborter.abort();
  await cancelled;
  await shellIn(payingHost(1).host);

  const judged = service.requests.map(judge);
  expect(judged.filter(({ faults }) => faults.length > 0)).toEqual([]);
  expect(new Set(judged.map(({ endpoint }) => endpoint))).toEqual(
    new Set([
      ...["GET /whoami", "GET /inspect/", "GET /inspect/{image_uuid}/", "GET /inspect/{image_uuid}/download"],
      ...["POST /images/import", "PATCH /images/{imageUUID}/tag", "GET /files/{sha256}", "POST /files"],
      ...["POST /instances", "GET /operations/{operationId}", "DELETE /operations/{operationId}"],
    ]),
  );
  const spawn = sent(service, "POST /instances")[0] ?? expect.unreachable();
  const misspelt = Buffer.from(`${spawn.body}`.replace('"networking"', '"network"'));
  expect(judge({ ...spawn, body: misspelt }).faults).toEqual([expect.stringContaining("additional properties")]);
});
