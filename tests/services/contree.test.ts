import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Contree } from "../../src/services/contree/contree.js";
import { accountFromEnvironment } from "../../src/services/contree/http.js";
import { bytesOf, type Spawn } from "../../src/services/contree/shapes.js";
import { standInForTest } from "../sandbox/nebius-support.js";
import { PATIENCE } from "../sandbox/support.js";
import type { ContreeStandIn } from "../stand-ins/contree.js";
import { type Reply, serve } from "../stand-ins/serve.js";

const never = new AbortController().signal;

async function connect() {
  const service = await standInForTest();
  const client = new Contree(accountFromEnvironment());
  const { operation } = await client.importImage("docker.io/library/debian:12", "debian:12", never);
  service.requests.length = 0;
  const shell = (script: string, more: Partial<Spawn> = {}): Spawn => ({
    ...{ image: operation?.result?.image ?? "", command: "/bin/sh", args: ["-c", script], env: {}, cwd: "/tmp" },
    ...{ uid: 1, gid: 1, hostname: "a", networking: { enabled: false }, disposable: true },
    ...{ timeout: 600, truncate_output_at: 100, ...more },
  });
  return { service, client, shell };
}

const posts = ({ requests }: ContreeStandIn) => requests.filter(({ method }) => method === "POST");

const MISHAPS: [string, Reply][] = [
  ["a 500", { status: 500, body: { error: { detail: "oops" } } }],
  ["a 410", { status: 410 }],
  ["a dropped connection", { drop: true }],
  ["an empty answer", {}],
  ["cut-off JSON", { body: '{"uuid": "' }],
  ["the wrong shape", { body: { status: "FINE" } }],
  ["broken gzip", { headers: { "content-encoding": "gzip" }, body: "{}" }],
];

describe("the account", () => {
  it.each(["NEBIUS_PROJECT_ID", "CONTREE_PROJECT", "NEBIUS_AI_PROJECT"])("takes the project from %s", async (name) => {
    await standInForTest();
    for (const each of ["NEBIUS_PROJECT_ID", "CONTREE_PROJECT", "NEBIUS_AI_PROJECT"]) vi.stubEnv(each, "");
    expect(accountFromEnvironment).toThrow("NEBIUS_PROJECT_ID");
    vi.stubEnv(name, "mine\n");
    onTestFinished(() => void vi.stubEnv(name, ""));
    expect(accountFromEnvironment().project).toBe("mine");
  });

  it("keeps the key out of an error that echoes it", async () => {
    await standInForTest();
    vi.stubEnv("NEBIUS_API_KEY", "a-wrong-secret-key");
    await expect(new Contree(accountFromEnvironment()).whoami()).rejects.toThrow("Bearer <NEBIUS_API_KEY>");
  });

  it("follows a redirect within the service and no other", async () => {
    const { service, client } = await connect();
    const elsewhere = await serve(() => ({}));
    onTestFinished(elsewhere.close);
    expect(await client.imageTagged("debian:12")).toBe(service.tags.get("debian:12"));
    expect(await client.imageTagged("debian")).toBeUndefined();
    service.faults.push({ status: 302, headers: { location: `${elsewhere.origin}/a` } });
    await expect(client.imageTagged("debian:12")).rejects.toThrow("another host");
    expect(elsewhere.requests).toEqual([]);
  });
});

describe("an operation", () => {
  it("gives each stream in its own encoding, and says where one was cut", async () => {
    const { client, shell } = await connect();
    const { operation } = await client.spawn(shell("seq 100; echo é >&2; exit 3"), never);
    const { state, stdout, stderr } = operation?.metadata?.result ?? {};
    expect([state?.exit_code, stdout?.truncated, `${bytesOf(stderr)}`]).toEqual([3, true, "é\n"]);
  });

  it("is killed at its timeout", async () => {
    const { client, shell } = await connect();
    const { operation } = await client.spawn(shell("sleep 600", { timeout: 1 }), never);
    expect(operation?.metadata?.result?.state).toMatchObject({ timed_out: true, exit_code: -1 });
  });

  it("is refused for a misspelt field", async () => {
    const { client, shell } = await connect();
    const misspelt = { ...shell("true"), network: { enabled: false } };
    expect(await client.spawn(misspelt, never)).toMatchObject({
      mayHaveRun: false,
      error: { details: { status: 400 } },
    });
  });

  it("is sent again after a 425 or a 429, no sooner than asked", async () => {
    const { service, client, shell } = await connect();
    service.faults.push({ status: 429, headers: { "retry-after": "1" } }, { status: 425 });
    expect((await client.spawn(shell("true"), never)).operation?.status).toBe("SUCCESS");
    const [first, second, ...rest] = posts(service).map(({ at }) => at);
    expect(rest).toHaveLength(1);
    expect(Number(second) - Number(first)).toBeGreaterThanOrEqual(1000);
  });

  it.each(MISHAPS)("is not sent again after %s, but is polled again", async (_, fault) => {
    const { service, client, shell } = await connect();
    service.faults.push(fault);
    expect(await client.spawn(shell("true"), never)).toMatchObject({ mayHaveRun: true, error: expect.any(Error) });
    expect(posts(service)).toHaveLength(1);
    service.faults.push(undefined, fault);
    expect((await client.spawn(shell("true"), never)).operation?.status).toBe("SUCCESS");
  });

  it("is cancelled by an abort that comes before its id does", async () => {
    const { service, client, shell } = await connect();
    const aborter = new AbortController();
    service.faults.push((request) => {
      aborter.abort("enough");
      return service.answer(request);
    });
    const ending = await client.spawn(shell("sleep 600"), aborter.signal);
    expect(ending).toMatchObject({ error: "enough", operation: { status: "CANCELLED" } });
  });

  it("is cancelled when it can no longer be followed", async () => {
    const { service, client, shell } = await connect();
    service.faults.push(undefined, { status: 403 }, { status: 503 });
    expect((await client.spawn(shell("sleep 600"), never)).operation?.status).toBe("CANCELLED");
  });

  it("does not wait out a 429 after an abort", async () => {
    const { service, client, shell } = await connect();
    const aborter = new AbortController();
    service.faults.push({ status: 429, headers: { "retry-after": "59" } });
    const ending = client.spawn(shell("true"), aborter.signal);
    await vi.waitUntil(() => posts(service).length > 0, PATIENCE);
    aborter.abort("enough");
    expect(await ending).toEqual({ error: "enough", mayHaveRun: false });
  });
});

it("uploads the same content once, even when the answer to that is lost", async () => {
  const { service, client } = await connect();
  service.faults.push(undefined, (request) => ({ ...service.answer(request), drop: true }));
  expect(await client.upload(Buffer.from("a"))).toBe(await client.upload(Buffer.from("a")));
  expect(posts(service)).toHaveLength(1);
});
