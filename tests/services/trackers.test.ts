import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Trackers } from "../../src/services/search/trackers.js";
import { GITHUB_TOKEN, primaryLimit, secondaryLimit, startGithub } from "../stand-ins/github.js";
import { type Issue, urlOf } from "../stand-ins/issues.js";
import { type Reply, serve } from "../stand-ins/serve.js";
import { failure, keylessCap, startTavily, TAVILY_API_KEY } from "../stand-ins/tavily.js";

const RUFF = "astral-sh/ruff";
const ISSUES: Issue[] = [
  { repository: RUFF, number: 1, title: "FURB129 is slow", body: null },
  { repository: RUFF, number: 2, title: "FURB129 fix breaks", body: "It drops\r\n\x1bbrackets.", state: "closed" },
  { repository: RUFF, number: 3, title: "Mend the FURB129 fix that breaks", pull: true },
  { repository: "astral-sh/ruff-lsp", number: 4, title: "FURB129 fix breaks" },
];
const NOTHING: Reply = { body: { incomplete_results: false, items: [], results: [] } };
const DAY = 24 * 60 * 60;

async function setUp({ issues = ISSUES, env = {}, perMinute = undefined as number | undefined } = {}) {
  const [github, tavily] = await Promise.all([startGithub(issues, { perMinute }), startTavily(issues)]);
  const cache = mkdtempSync(join(tmpdir(), "fixhunt-searches-"));
  const settings = { ...github.env, ...tavily.env, FIXHUNT_CACHE: cache, ...env };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  onTestFinished(() => {
    github.close();
    tavily.close();
    rmSync(cache, { recursive: true });
    vi.unstubAllEnvs();
    vi.useRealTimers();
  });
  const controller = new AbortController();
  const trackers = new Trackers(controller.signal);
  const search = (...queries: string[]) => trackers.search(RUFF, queries);
  const entries = () => readdirSync(join(cache, "searches")).map((name) => join(cache, "searches", name));
  const counts = () => [github.requests.length, tavily.requests.length];
  return { github, tavily, controller, trackers, search, cache, entries, counts };
}

/** Moves the date and stops it there. */
const pass = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);
const unsearched = (cause: string) => ({ state: "unsearched", because: expect.stringContaining(cause) });

describe("results", () => {
  test("are the repository's issues and pull requests, once each, with those that both services found first", async () => {
    const { search } = await setUp();
    const match = (index: number, state: string, excerpt = "") => {
      const issue = ISSUES[index] as Issue;
      return { url: urlOf(issue), title: issue.title, state, excerpt, duplicate: null };
    };
    expect(await search("FURB129", "FURB129 fix breaks")).toEqual({
      state: "matches",
      matches: [match(1, "closed", "It drops brackets."), match(2, "open"), match(0, "open")],
      queries: ["FURB129", "FURB129 fix breaks"],
      gaps: [],
    });
  });

  test("are at most eight, with short excerpts", async () => {
    const issue = { repository: RUFF, title: "FURB129", body: "long ".repeat(9000) };
    const { search } = await setUp({ issues: Array.from({ length: 30 }, (_, n) => ({ ...issue, number: n + 1 })) });
    const match = { excerpt: expect.stringMatching(/^long.{295}…$/) };
    expect(await search("FURB129")).toMatchObject({ matches: Array(8).fill(match) });
  });

  test("come only from a thread's own address", async () => {
    const { search, tavily } = await setUp({ issues: [] });
    const urls = [
      "https://github.com.example.org/astral-sh/ruff/issues/1",
      "https://example.org/https://github.com/astral-sh/ruff/issues/2",
      "http://github.com/astral-sh/ruff/issues/3",
      "https://github.com/astral-sh/ruff/discussions/4",
      "https://github.com/astral-sh/ruff/issues/5x",
      "https://github.com/Astral-sh/Ruff/pull/6/files#diff",
      "https://github.com/astral-sh/ruff/issues/6",
    ];
    tavily.faults.push({ body: { results: urls.map((url) => ({ url, title: "", content: "" })) } });
    expect(await search("x")).toMatchObject({ matches: [{ url: `https://github.com/${RUFF}/pull/6`, state: null }] });
  });
});

describe("queries", () => {
  test("any text is accepted by both services and stays inside the repository", async () => {
    const { github, tavily, cache } = await setUp({ perMinute: 10_000 });
    const syntax = ["repo:astral-sh/ruff-lsp", "is:pr", "OR", "NOT", "AND", "-FURB129", '"', "(", "&page=99", "\ud800"];
    const piece = fc.oneof(fc.constantFrom(...syntax, "FURB129", "𝒳é".repeat(60)), fc.string({ unit: "binary" }));
    const text = fc.tuple(fc.array(piece, { maxLength: 40, size: "max" }), fc.constantFrom(" ", "", "\n", ":"));
    const repository = fc.constantFrom(RUFF, `${"o".repeat(39)}/${"n".repeat(100)}`);
    const law = fc.asyncProperty(repository, text, async (name, [pieces, glue]) => {
      rmSync(join(cache, "searches"), { recursive: true, force: true });
      const result = await new Trackers(new AbortController().signal).search(name, [`fix ${pieces.join(glue)}`]);
      expect(result.state === "matches" ? result.gaps : result.state).toEqual(result.state === "matches" ? [] : "none");
      expect(JSON.stringify(result)).not.toContain("ruff-lsp/issues");
      const sent = github.requests.splice(0).map(({ url }) => url.searchParams.get("q")?.split(" ") ?? []);
      expect(sent.map((terms) => terms.filter((term) => /:|^(AND|OR|NOT)$/.test(term)))).toEqual([
        [`repo:${name}`, "is:issue"],
        [`repo:${name}`, "is:pull-request"],
      ]);
      expect(tavily.requests.splice(0)).toHaveLength(1);
    });
    await fc.assert(law, { seed: 1, numRuns: 100 });
  });

  test("only the first three distinct ones are sent, and rule names stay whole", async () => {
    const { search, counts } = await setUp({ issues: [] });
    const queries = ["unicorn/prefer-at", "a", "b"];
    expect(await search("`unicorn/prefer-at`", "?", ...queries, "c")).toEqual({ state: "none", queries });
    expect(counts()).toEqual([6, 3]);
  });

  test("nothing is sent without keywords or for a bad repository", async () => {
    const { search, trackers, counts } = await setUp();
    expect(await search("OR ()")).toEqual(unsearched("no keywords"));
    expect(await trackers.search(`${RUFF} repo:a/b`, ["x"])).toEqual(unsearched("owner/name"));
    expect(counts()).toEqual([0, 0]);
  });
});

describe.each(["github", "tavily"] as const)("a failure of %s", (service) => {
  test.each<[string, Reply, string]>([
    ["a 503", { status: 503 }, "HTTP 503"],
    ["a dropped connection", { drop: true }, "no reply"],
    ["a cut-off reply", { body: '{"items":[],"results":[' }, "malformed"],
    ["an empty reply", { body: "" }, "malformed"],
    ["null", { body: "null" }, "malformed"],
    ["a wrong shape", { body: { incomplete_results: false, items: [{}], results: [{}] } }, "malformed"],
  ])("by %s is retried, and if it lasts is reported and rests the service", async (_, fault, cause) => {
    const { search, [service]: server } = await setUp();
    server.faults.push(fault);
    expect(await search("one")).toMatchObject({ state: "none" });
    server.requests.length = 0;
    server.faults.push(fault, fault, fault);
    expect(await search("two")).toEqual(unsearched(cause));
    const gaps = expect.arrayContaining([expect.stringContaining(cause)]);
    expect(await search("FURB129")).toMatchObject({ state: "matches", gaps });
    expect(server.requests).toHaveLength(3);
    pass(61);
    expect(await search("two")).toMatchObject({ state: "none" });
  });

  test("by a redirect takes nothing to the other host", async () => {
    const { search, [service]: server } = await setUp({ env: { GITHUB_TOKEN, TAVILY_API_KEY } });
    const other = await serve(() => NOTHING);
    onTestFinished(other.close);
    server.faults.push({ status: 307, headers: { location: other.origin } });
    expect(await search("one")).toEqual(unsearched("HTTP 307"));
    expect(other.requests).toEqual([]);
  });
});

test.each<[Reply, string]>([
  [{ body: { incomplete_results: true, items: [] } }, "incomplete results"],
  [{ status: 422, body: { message: "Validation Failed" } }, "HTTP 422 (Validation Failed)"],
])("a search that did not run to its end is neither none nor cached: %j", async (fault, cause) => {
  const { search, github, counts } = await setUp();
  github.faults.push(fault);
  expect(await search("one")).toEqual({ state: "unsearched", because: `GitHub issues: ${cause}` });
  expect(await search("one")).toMatchObject({ state: "none" });
  expect(counts()).toEqual([3, 1]);
});

describe("limits", () => {
  test.each<[string, "github" | "tavily", () => Reply, number]>([
    ["a primary 403", "github", () => primaryLimit(403, 40), 40],
    ["a primary 429", "github", () => primaryLimit(429, 40), 40],
    ["a secondary 403", "github", () => secondaryLimit(403), 60],
    ["a secondary 429 with Retry-After", "github", () => secondaryLimit(429, 200), 200],
    ["a last request", "github", () => ({ ...NOTHING, headers: primaryLimit(403, 40).headers }), 40],
    ["a keyed 429", "tavily", () => ({ ...failure(429, "Slow down."), headers: { "retry-after": "90" } }), 90],
    ["the keyless cap", "tavily", () => keylessCap(3600, 403), 3600],
  ])("after %s, %s is not asked until its time", async (_, service, fault, seconds) => {
    const { search, [service]: server } = await setUp();
    pass(0);
    server.faults.push(fault());
    expect(await search("one")).toEqual(unsearched("rate limit"));
    pass(seconds - 16);
    expect(await search("two")).toEqual(unsearched("rate limit"));
    expect(server.requests).toHaveLength(1);
    pass(16);
    expect(await search("two")).toMatchObject({ state: "none" });
  });

  test("a short wait is sat out", async () => {
    const { search, github } = await setUp();
    github.faults.push(secondaryLimit(403, 1));
    expect(await search("one")).toMatchObject({ state: "none" });
    const [first, second] = github.requests.map(({ at }) => at) as [number, number];
    expect(second - first).toBeGreaterThanOrEqual(1000);
  });

  test("a second secondary limit doubles the wait", async () => {
    const { search, github } = await setUp();
    github.faults.push(secondaryLimit(), secondaryLimit());
    for (const seconds of [0, 60, 100]) {
      pass(seconds);
      expect(await search("one")).toEqual(unsearched("rate limit"));
    }
    expect(github.requests).toHaveLength(2);
  });

  test.each([
    [{}, [10, 20]],
    [{ GITHUB_TOKEN, TAVILY_API_KEY }, [30, 100]],
  ])("200 findings keep to the limits even where no header tells them: %j", async (env, sent) => {
    const { search, counts } = await setUp({ env, perMinute: 10_000 });
    pass(0);
    const results = await Promise.all(Array.from({ length: 200 }, (_, n) => search(`rule${n}`)));
    expect(counts()).toEqual(sent);
    expect([results[0]?.state, results[199]]).toEqual(["none", unsearched("rate limit")]);
    pass(61);
    expect(await search("rule199")).toMatchObject({ state: "none" });
  });

  test.each([401, 403, 432, 433])("a wrong token, and Tavily's %i, end the asking", async (status) => {
    const { search, tavily, counts } = await setUp({ env: { GITHUB_TOKEN: "wrong" } });
    tavily.faults.push(failure(status, "No."));
    await search("one", "two");
    pass(DAY);
    const { because } = (await search("three")) as { because: string };
    expect(because).toContain("GitHub issues: HTTP 401 (Bad credentials)");
    expect(because).toContain(`Tavily: HTTP ${status} (No.)`);
    expect(counts()).toEqual([1, 1]);
  });
});

describe("the cache", () => {
  test("serves another run for a day", async () => {
    const { search, controller, counts } = await setUp();
    const first = await search("FURB129");
    pass(DAY - 60);
    expect(await new Trackers(controller.signal).search(RUFF, ["FURB129"])).toEqual(first);
    expect(counts()).toEqual([2, 1]);
    pass(60);
    await search("FURB129");
    expect(counts()).toEqual([4, 2]);
  });

  test.each(["", '{"savedAt":', `{"savedAt":${Date.now()},"hits":[{}]}`])("misses on damage: %#", async (text) => {
    const { search, entries } = await setUp();
    const first = await search("FURB129");
    for (const entry of entries()) writeFileSync(entry, text);
    expect(await search("FURB129")).toEqual(first);
  });

  test("need not be writable, and searches under way are shared without it", async () => {
    const { search, cache, counts } = await setUp();
    writeFileSync(join(cache, "searches"), "");
    const results = await Promise.all([search("FURB129"), search("FURB129")]);
    expect(results).toMatchObject([{ state: "matches" }, { state: "matches" }]);
    expect(counts()).toEqual([2, 1]);
  });
});

test("each key goes to its own host, and into no result or cache entry", async () => {
  const both = `${GITHUB_TOKEN} ${TAVILY_API_KEY}`;
  const issues = [{ repository: RUFF, number: 1, title: `leak ${both}`, body: `${"x".repeat(285)} ${both}` }];
  const { search, github, tavily, entries } = await setUp({ issues, env: { GITHUB_TOKEN, TAVILY_API_KEY } });
  tavily.faults.push(failure(400, `Bad: ${both}`));
  const result = await search(both, "leak");
  expect(result).toMatchObject({ state: "matches", gaps: ["Tavily: HTTP 400 (Bad: <GITHUB_TOKEN> <TAVILY_API_KEY>)"] });
  expect(JSON.stringify([result, entries().map((entry) => readFileSync(entry, "utf8"))])).not.toMatch(/ghp_|tvly-/);
  const keysSeenBy = ({ requests }: typeof github | typeof tavily) =>
    new Set(JSON.stringify(requests.map(({ url, headers, body }) => [url, headers, `${body}`])).match(/ghp_|tvly-/g));
  expect([keysSeenBy(github), keysSeenBy(tavily)]).toEqual([new Set(["ghp_"]), new Set(["tvly-"])]);
});

test("an abort ends a search whose reply never comes", async () => {
  const { search, github, controller } = await setUp();
  github.faults.push(() => {
    controller.abort(new Error("interrupted"));
    return new Promise(() => {});
  });
  await expect(search("one")).rejects.toThrow("interrupted");
  expect(github.requests).toHaveLength(1);
});
