import { beforeEach, expect, test, vi } from "vitest";
import type { RunEvent } from "../../src/core/event.js";
import { withStore } from "../../src/jobs/store.js";
import { found, sample, started, stats } from "../report/samples.js";
import { freshHome } from "../report/scratch.js";
import { serving } from "../support/server.js";
import { storeCheck, storeHunt, storeRun } from "../support/stored.js";

beforeEach(() => void freshHome());

const textAt = async (url: string, headers = {}) => (await fetch(url, { headers })).text();

test("an unknown address gets a page, but JSON under /api, and assets can be revalidated", async () => {
  await storeHunt({});
  const { url } = await serving();
  const answer = async (path: string, headers = {}) => {
    const response = await fetch(url + path, { headers });
    return `${response.status} ${response.headers.get("content-type")?.split(";")[0]}`;
  };
  const missing = ["/x", "/runs/x", "/runs/2", "/findings/x", "/runs/1/findings/x", "/runs/1/verified.patch"];
  for (const path of [...missing, `/findings/${sample().id}/constructor`, "/assets/..%2F..%2Fpackage.json"])
    expect(await answer(path), path).toBe("404 text/html");
  expect(await answer("/api/x")).toBe("404 application/json");
  expect(await answer("/", { origin: "https://other.example" })).toBe("403 text/html");
  const tag = (await fetch(`${url}/assets/app.js`)).headers.get("etag");
  expect(await answer("/assets/app.js", { "if-none-match": tag })).toMatch(/^304/);
  const { headers } = await fetch(`${url}/findings/${sample().id}/evidence.md`);
  expect(headers.get("content-disposition")).toBe('attachment; filename="evidence.md"');
});

test("a private run's pages and files are its owner's alone", async () => {
  const [ann, bob] = ["first-access-code", "second-access-code"];
  vi.stubEnv("FIXHUNT_ACCESS_CODES", `${ann},${bob}`);
  await storeCheck({ id: "own", program: "operator_secret\n" });
  await storeHunt({});
  const { url, as } = await serving();
  const program = sample().program.replace(/\bline\b/, "visitor_secret");
  const { run, findings } = await as(ann).complete({ command: "check", rule: "FURB129", program });
  const from = (code: string) => ({ authorization: `Bearer ${code}` });
  const finding = `/runs/${run.id}/findings/${findings[0].id}`;
  for (const path of [`/runs/${run.id}`, finding, `${finding}/input.py`, `${finding}/evidence.md`]) {
    expect(await textAt(url + path, from(ann))).toContain("visitor_secret");
    for (const headers of [from(bob), {}]) expect((await fetch(url + path, { headers })).status).toBe(404);
  }
  for (const path of ["/", "/runs", "/runs/1", "/findings?q=_secre", "/findings/own", `/findings/${sample().id}`])
    expect(await textAt(url + path, from(bob))).not.toMatch(/_secret|findings\/own/);
});

test("a hosted page names no folder of the server, and a read-only one says why", async () => {
  await storeRun(started(), { type: "note", text: `Cannot write ${process.env.FIXHUNT_HOME}/sheets` });
  const { url } = await serving("--public-url", "https://fixhunt.example");
  expect(await textAt(`${url}/runs/1`)).toContain("Cannot write …/sheets");
  const start = await textAt(url);
  expect(start).toContain("has no access codes");
  expect(start).not.toContain("<form");
});

test("only a hunt that is done says that it found nothing", async () => {
  await storeHunt();
  await storeHunt();
  await withStore((store) => {
    store.jobs.add(2, "{}", null);
    store.jobs.release(2, "failed", "The sandbox died.");
  });
  const { url } = await serving();
  expect(await textAt(`${url}/runs/1`)).toContain("No bugs found in 41,200 programs");
  const failed = await textAt(`${url}/runs/2`);
  expect(failed).toContain("<p>The sandbox died.");
  expect(failed).not.toContain("No bugs");
});

test("a sweep's page names each rule's standing, and shows model calls with their cost", async () => {
  const outcome = (rule: string, obstacle = null): RunEvent => ({
    type: "rule",
    outcome: { rule, stats, obstacle, detail: "" },
  });
  const call = {
    service: "model",
    purpose: "hunt",
    model: "m",
    promptTokens: 1,
    completionTokens: 2,
    usd: 0.0125,
    seconds: 1,
    failure: null,
  } as const;
  await storeRun(
    { type: "started", command: "sweep", tool: sample().tool, rule: "*", seed: 1 },
    { type: "planned", key: "k", rules: ["FURB129", "A1", "B1", "C1"] },
    ...[found(), found({ id: "a", rule: "A1", rank: "intended" })],
    ...[outcome("FURB129"), outcome("A1"), outcome("B1", "never-fixed")],
    { type: "call", call },
  );
  const page = await textAt(`${(await serving()).url}/runs/1`);
  const standings = [...page.matchAll(/aria-label="([a-z ]+)">.<\/span> (?:<a [^>]*>)?(\w+)/g)];
  expect(standings.map(([, standing, rule]) => `${rule} ${standing}`)).toEqual([
    "FURB129 buggy",
    "A1 clean",
    "B1 not exercised",
    "C1 pending",
  ]);
  expect(page).toMatch(/1 not exercised\.<\/strong> It reported code but fixed none[\s\S]*Spent \$0\.0125 in 1 call/);
});

test("a model's words come after the outputs and are marked, and only web addresses are links", async () => {
  const match = (url: string) => ({ url, title: "A report", excerpt: "", state: null, duplicate: null });
  const matches = [match("javascript:alert(1)"), match("https://tracker.example/1")];
  await storeHunt({ id: "a", docsUrl: "javascript:alert(2)" }, { id: "b" }, { id: "c" });
  await withStore((store) => {
    const upstream = { state: "matches", matches, queries: [], gaps: [] } as const;
    store.saveAdvice({
      type: "advised",
      id: "a",
      program: sample().program,
      advice: { draft: { text: "My guess.", model: "m" }, upstream },
    });
    store.saveAdvice({
      type: "advised",
      id: "b",
      program: null,
      advice: { upstream: { state: "none", queries: ["q"] } },
    });
  });
  const { url } = await serving();
  const page = await textAt(`${url}/findings/a`);
  expect(page).toMatch(
    /After the fix[\s\S]*Model-written by m[\s\S]*My guess[\s\S]*href="https:\/\/tracker\.example\/1"/,
  );
  expect(page).not.toContain("javascript:");
  expect(await textAt(`${url}/findings/b`)).toContain("Searched, none found.");
  expect(await textAt(`${url}/findings/c`)).toContain("Not searched, because");
});

test("the list's pages keep its filters", async () => {
  await storeHunt(...Array.from({ length: 41 }, (_, index) => ({ id: `f${index}`, group: `g${index}` })));
  const { url } = await serving();
  expect(await textAt(`${url}/findings?rank=likely`)).toContain('href="/findings?rank=likely&amp;page=2"');
  expect((await textAt(`${url}/findings?rank=likely&page=2`)).match(/class="group"/g)).toHaveLength(1);
});
