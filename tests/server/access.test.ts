import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { Access } from "../../src/server/access.js";
import { withStore } from "../../src/store/store.js";
import { freshHome } from "../report/scratch.js";
import { serving } from "../support/server.js";

const CODE = "first-access-code";
const settings = { codes: [CODE] };
let keyFile: string;

beforeEach(() => {
  keyFile = join(freshHome(), "server.key");
  vi.stubEnv("FIXHUNT_ACCESS_CODES", CODE);
});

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

test("two servers that start at once give the same session, and each takes 60 wrong codes from all addresses", async () => {
  const servers = await Promise.all([serving(), serving()]);
  const [first, second] = await Promise.all(servers.map(({ api }) => api("POST", "/api/session", { code: CODE })));
  expect(first.headers.get("set-cookie")).toMatch(/^fixhunt_session=/);
  expect(second.headers.get("set-cookie")).toBe(first.headers.get("set-cookie"));

  const guess = async (_, at: number) => {
    const options = { localAddress: `127.0.0.${at + 2}`, headers: { authorization: "Bearer wrong" } };
    const [response] = await once(request(`${servers[0].url}/api/session`, options).end(), "response");
    return response.resume().statusCode;
  };
  const statuses = await Promise.all(Array.from({ length: 61 }, guess));
  expect(statuses.sort()).toEqual([...Array(60).fill(401), 429]);
});
