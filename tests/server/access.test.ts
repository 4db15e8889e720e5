import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { withStore } from "../../src/jobs/store.js";
import { Access } from "../../src/server/access.js";
import { freshHome } from "../report/scratch.js";
import { clientOf, serving } from "../support/server.js";

const CODE = "first-access-code";
const settings = { codes: [CODE] };
let keyFile: string;

beforeEach(() => {
  keyFile = join(freshHome(), "server.key");
  vi.stubEnv("FIXHUNT_ACCESS_CODES", CODE);
});

const cookieFrom = async ({ api }) =>
  (await api("POST", "/api/session", { code: CODE })).headers.get("set-cookie").split(";")[0];
const isSignedIn = async (url: string, cookie: string) =>
  (await clientOf(url, { cookie }).api("GET", "/api/session")).body.isSignedIn;

test("signing out ends that session for every copy of its cookie, also after a restart, and no other session", async () => {
  const first = await serving();
  const [ended, other] = [await cookieFrom(first), await cookieFrom(first)];
  await clientOf(first.url, { cookie: ended }).api("DELETE", "/api/session");
  const states = async ({ url }) => [await isSignedIn(url, ended), await isSignedIn(url, other)];
  expect(await states(first)).toEqual([false, true]);
  await first.stop();
  expect(await states(await serving())).toEqual([false, true]);
});

test("signing out ends the session's stream of a private run", async () => {
  const server = await serving();
  const client = clientOf(server.url, { cookie: await cookieFrom(server) });
  const program = 'import time\ntime.sleep(2)\nprint("{}".format(1))\n';
  const id = await client.start({ command: "check", rule: "UP032", program });
  const enough = vi.fn(() => false).mockImplementationOnce(() => void client.api("DELETE", "/api/session"));
  const [cut, whole] = await Promise.all([client.watch(id, { enough }), server.as(CODE).watch(id)]);
  expect([cut.run.state, whole.run.state]).toEqual(["running", "done"]);
  expect(cut.entries.length).toBeLessThan(whole.entries.length);
});

test("a session runs out on the server, and a code has at most 1,000", () =>
  withStore(({ sessions }) => {
    sessions.begin("late", "ann", Date.now() - 1);
    sessions.begin("bob's", "bob", Date.now() + 60_000);
    for (let id = 0; id <= 1000; id++) sessions.begin(`${id}`, "ann", Date.now() + 600_000);
    expect(["late", "0", "1", "bob's"].map((id) => sessions.ownerOf(id))).toEqual([undefined, undefined, "ann", "bob"]);
  }));

test.each([0, 16])("a key that is cut to %i bytes is replaced, and a whole one never", async (length) => {
  writeFileSync(keyFile, Buffer.alloc(length));
  await withStore((store) => {
    const [first, second] = [1, 2].map(() => new Access(settings, store) && readFileSync(keyFile));
    expect([first.length, statSync(keyFile).mode & 0o777, second]).toEqual([32, 0o600, first]);
  });
});

test("a key that another server writes while this one waits for the store is kept", () => {
  const theirs = Buffer.alloc(32, 7);
  const exclusively = vi.fn((work) => {
    writeFileSync(keyFile, theirs, { flag: "wx" });
    return work();
  });
  new Access(settings, { exclusively });
  expect([exclusively.mock.calls.length, readFileSync(keyFile)]).toEqual([1, theirs]);
});

test("two servers that start at once share their sessions, and each takes 60 wrong codes from all addresses", async () => {
  const servers = await Promise.all([serving(), serving()]);
  const cookie = await cookieFrom(servers[0]);
  expect(await isSignedIn(servers[1].url, cookie)).toBe(true);

  const guess = async (_, at: number) => {
    const options = { localAddress: `127.0.0.${at + 2}`, headers: { authorization: "Bearer wrong" } };
    const [response] = await once(request(`${servers[0].url}/api/session`, options).end(), "response");
    return response.resume().statusCode;
  };
  const statuses = await Promise.all(Array.from({ length: 61 }, guess));
  expect(statuses.sort()).toEqual([...Array(60).fill(401), 429]);
});
