import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { freshHome } from "../report/scratch.js";
import { PATIENCE, processesWith } from "../sandbox/support.js";
import { serving } from "../support/server.js";

const ENDLESS = { command: "hunt", rule: "FURB129", time: 3000 };

function jobsOf(home: string): number[] {
  const isOurs = (pid: number) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, "utf8").includes(home);
    } catch {
      return false;
    }
  };
  return processesWith("apart-main")
    .map(({ pid }) => pid)
    .filter(isOurs);
}

test("a job's process exits when its server is killed, and the third such death fails the job", async () => {
  const home = freshHome();
  let server = await serving();
  const id = await server.start(ENDLESS);
  // The first is killed in mid-hunt, and the others while they start.
  await server.watch(id, { enough: ({ type }) => type === "progress" });
  for (let deaths = 0; deaths < 3; deaths++) {
    await vi.waitUntil(() => jobsOf(home).length === 1, PATIENCE);
    server.stop("SIGKILL");
    await vi.waitUntil(() => jobsOf(home).length === 0, PATIENCE);
    server = await serving();
  }
  expect((await server.watch(id)).run).toMatchObject({ state: "failed", error: expect.stringContaining("3 times") });
});

test("2,000 streams may be open", async () => {
  freshHome();
  const { url, start } = await serving();
  await start(ENDLESS);
  const waiting = await start(ENDLESS);
  const open = async () => {
    const request = get(`${url}/api/runs/${waiting}/events`, { agent: false });
    const [response] = await once(request, "response");
    await once(response, "data");
    onTestFinished(() => void response.destroy());
    return response.statusCode;
  };
  for (let hundreds = 0; hundreds < 20; hundreds++) {
    expect(await Promise.all(Array.from({ length: 100 }, open))).toEqual(Array(100).fill(200));
  }
  expect(await open()).toBe(503);
});
