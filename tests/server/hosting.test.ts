import { once } from "node:events";
import { request } from "node:http";
import { beforeEach, expect, test, vi } from "vitest";
import { withStore } from "../../src/jobs/store.js";
import { createApp } from "../../src/server/app.js";
import { sample } from "../report/samples.js";
import { freshHome } from "../report/scratch.js";
import { fixhunt, fixhuntJson } from "../support/cli.js";
import { OPENAPI } from "../support/openapi.js";
import { clientOf, serving } from "../support/server.js";

const [ANN, BOB] = ["first-access-code", "second-access-code"];
const HUNT = { command: "hunt", rule: "PIE808", programs: 20 };

beforeEach(() => void freshHome());

/** `fetch` will not send another Host. */
async function statusOf(url: string, headers: Record<string, string>) {
  const [response] = await once(request(url, { headers }).end(), "response");
  return response.resume().statusCode;
}

test("the OpenAPI file has exactly the API's routes", () => {
  const routes = createApp({ settings: {} } as never).routes.filter(({ path }) => /^\/api\/[^*]+$/.test(path));
  const described = Object.entries(OPENAPI.paths).flatMap(([path, item]) =>
    Object.keys(item).flatMap((method) =>
      method === "parameters" ? [] : `${method.toUpperCase()} ${path.replace("{id}", ":id")}`,
    ),
  );
  expect(routes.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(described.sort());
});

test("on loopback, foreign names, origins, forms and large bodies are refused", async () => {
  const { url, api } = await serving();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const runs = `${url}/api/runs`;
  for (const headers of [
    { host: "other.example" },
    { host: "localhost.other.example" },
    { origin: "https://other.example" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
  ])
    expect(await statusOf(runs, headers)).toBe(403);
  expect([await statusOf(runs, { origin: url }), await statusOf(`${url}/api/health`, { host: "probe" })]).toEqual([
    200, 200,
  ]);
  const post = async (body: string, type: string) =>
    (await fetch(runs, { method: "POST", body, headers: { "content-type": type } })).status;
  expect([await post(JSON.stringify(HUNT), "text/plain"), await post("{", "application/json")]).toEqual([415, 400]);
  expect((await api("POST", "/api/runs", { ...HUNT, rule: "x".repeat(300_000) })).status).toBe(413);
  expect((await api("GET", "/api/runs")).body.runs).toEqual([]);
});

test("a visitor chooses no path, binary, spec, sandbox, budget, host or network", async () => {
  const { api } = await serving("--repo-hosts", "git.example");
  const scan = (repository: string, more = {}) => ({ command: "scan", repository, ...more });
  for (const [body, cause] of [
    ...["bin", "toolFile", "seeds", "sandbox", "budget"].map((field) => [
      { ...HUNT, [field]: "x" },
      `"${field}" is unknown`,
    ]),
    [{ ...HUNT, tool: "ruff@file:../x" }, '"tool"'],
    [{ command: "replay" }, '"command" must be'],
    [null, "must be object"],
    ...[
      ".",
      "/etc",
      "file:///etc",
      "http://git.example/a",
      "https://git.example.other.example/a",
      "https://me@git.example/a",
      "https://git.example:8/a",
      "git@git.example:a",
    ].map((place) => [scan(place), "This server scans"]),
    [scan("example", { setup: "true" }), "needs a network"],
  ])
    expect(await api("POST", "/api/runs", body)).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining(cause) },
    });
});

test("reachable from elsewhere and with no codes, it is read-only and says why", async () => {
  const { api, url } = await serving("--public-url", "https://hunt.example");
  expect(await api("POST", "/api/runs", HUNT)).toMatchObject({
    status: 503,
    body: { error: expect.stringContaining("FIXHUNT_ACCESS_CODES") },
  });
  expect(await statusOf(`${url}/api/findings`, { host: "hunt.example", origin: "https://hunt.example" })).toBe(200);
  expect((await fixhunt("serve", ".", "--host", "0.0.0.0")).stderr).toContain("scans no folder");
});

test("with no sandbox it is read-only and says why", async () => {
  const { api } = await serving("--sandbox", "nebius");
  expect((await api("GET", "/api/session")).body.readOnly).toMatch(/no sandbox.*NEBIUS_API_KEY/s);
});

test("programs and scans are private to the code that started them", async () => {
  vi.stubEnv("FIXHUNT_ACCESS_CODES", `${ANN}, ${BOB}`);
  await withStore((store) => store.saveFinding(sample({ id: "own", source: "user" })));
  const server = await serving();
  const [ann, bob] = [server.as(ANN), server.as(BOB)];
  expect((await server.api("POST", "/api/runs", HUNT)).status).toBe(401);
  const checked = await ann.complete({ command: "check", rule: "FURB129", program: sample().program });
  const scanned = await ann.complete({ command: "scan", repository: "example" });
  const hunted = await ann.complete(HUNT);
  expect([checked.verdict, scanned.breaks.length]).toEqual(["behaviour", 1]);
  for (const { api } of [bob, server]) {
    expect((await api("GET", "/api/runs")).body.runs).toEqual([hunted.run]);
    for (const path of [checked, scanned]
      .flatMap(({ run }) => [`runs/${run.id}`, `runs/${run.id}/events`])
      .concat(`findings/${checked.findings[0].id}`, "findings/own"))
      expect((await api("GET", `/api/${path}`)).status).toBe(404);
    expect((await api("POST", `/api/runs/${hunted.run.id}/cancel`)).status).toBe(403);
  }
  expect((await server.api("PUT", "/api/findings/own/status", { state: "dismissed" })).status).toBe(401);
  expect((await fixhuntJson("findings", "--rule", "FURB129")).findings.map(({ id }) => id)).toEqual(["own"]);
});

test("wrong codes are throttled, and a session outlives that and a restart", async () => {
  vi.stubEnv("FIXHUNT_ACCESS_CODES", ANN);
  const first = await serving();
  const signIn = (code: string) => first.api("POST", "/api/session", { code });
  const cookie = (await signIn(`${ANN}\n`)).headers.get("set-cookie");
  expect(cookie).toMatch(/^fixhunt_session=[0-9a-f]{64};.*HttpOnly/);
  const guesses = await Promise.all(Array.from({ length: 9 }, (_, index) => signIn(`guess-${index}`)));
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(5);
  expect([(await signIn(ANN)).status, (await first.as(ANN).api("GET", "/api/session")).status]).toEqual([429, 429]);
  const isSignedIn = async (url: string) =>
    (await clientOf(url, { cookie: cookie.split(";")[0] }).api("GET", "/api/session")).body.isSignedIn;
  expect(await isSignedIn(first.url)).toBe(true);
  await first.stop();
  expect(await isSignedIn((await serving()).url)).toBe(true);
  vi.stubEnv("FIXHUNT_ACCESS_CODES", BOB);
  expect(await isSignedIn((await serving()).url)).toBe(false);
  vi.stubEnv("FIXHUNT_ACCESS_CODES", "short");
  expect((await fixhunt("serve")).exitCode).toBe(2);
});

test("a command-line hunt with --seeds is private from its start, whatever it finds", async () => {
  await fixhunt("hunt", "PIE808", "--programs", "5", "--seeds", "examples/inventory", "--no-newest");
  const { api } = await serving("--public-url", "https://hunt.example");
  expect(await withStore((store) => store.runs.latest(9))).toHaveLength(1);
  expect((await api("GET", "/api/runs")).body.runs).toEqual([]);
});
