import { type Issue, relevance, urlOf } from "./issues.js";
import { type Received, type Reply, serve } from "./serve.js";

export const GITHUB_TOKEN = "ghp_standInToken0123456789";
const PARAMETERS = ["q", "sort", "order", "per_page", "page", "advanced_search", "search_type"];
const OPERATOR = /^(AND|OR|NOT)$/;

const failure = (status: number, message: string): Reply => ({
  status,
  body: { message, documentation_url: "https://docs.github.com/rest/search" },
});

export const primaryLimit = (status = 403, seconds = 60): Reply => ({
  ...failure(status, "API rate limit exceeded."),
  headers: {
    date: new Date().toUTCString(),
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + seconds),
  },
});

export const secondaryLimit = (status = 403, seconds?: number): Reply => ({
  ...failure(status, "You have exceeded a secondary rate limit."),
  headers: seconds === undefined ? {} : { "retry-after": String(seconds) },
});

const itemOf = (issue: Issue, highlighted: boolean) => ({
  number: issue.number,
  title: issue.title,
  html_url: urlOf(issue),
  state: issue.state ?? "open",
  state_reason: null,
  body: issue.body,
  labels: [],
  comments: 0,
  created_at: "2025-01-01T00:00:00Z",
  closed_at: issue.state === "closed" ? "2025-02-01T00:00:00Z" : null,
  score: 1,
  ...(issue.pull && { pull_request: { html_url: urlOf(issue) } }),
  ...(highlighted && { text_matches: [{ property: "title", fragment: issue.title }] }),
});

function search(issues: Issue[], { url: { searchParams }, headers }: Received): Reply {
  const unknown = [...searchParams.keys()].find((name) => !PARAMETERS.includes(name));
  const perPage = Number(searchParams.get("per_page") ?? 30);
  if (unknown || !(perPage >= 1 && perPage <= 100)) return failure(422, `Invalid ${unknown ?? "per_page"}`);

  const terms = (searchParams.get("q") ?? "").split(/\s+/);
  const valuesOf = (name: string) => terms.flatMap((term) => term.match(`^${name}:(.*)`)?.[1] ?? []);
  const [kinds, repositories] = [valuesOf("is"), valuesOf("repo")];
  const words = terms.filter((term) => !/^(is|repo):/.test(term));
  const text = words.filter((word) => !OPERATOR.test(word)).join(" ");
  if (kinds.length !== 1 || !/^(issue|pull-request)$/.test(kinds[0] ?? "")) {
    return failure(422, "Query must include 'is:issue' or 'is:pull-request'");
  }
  if (text.length > 256) return failure(422, "The search is longer than 256 characters.");
  if (words.filter((word) => OPERATOR.test(word)).length > 5) return failure(422, "More than five operators.");
  // GitHub would obey these. Refusing them makes a test fail where a query's text turns into syntax.
  if (words.some((word) => /^-|[:"()]/.test(word))) return failure(422, "The stand-in does not take this syntax.");

  const found = issues
    .filter(({ repository }) => repositories.length === 0 || repositories.includes(repository))
    .filter((issue) => Boolean(issue.pull) === (kinds[0] === "pull-request") && relevance(text, issue) === 1);
  const items = found.slice(0, perPage).map((issue) => itemOf(issue, Boolean(headers.accept?.includes("text-match"))));
  return { body: { total_count: found.length, incomplete_results: false, search_type: "lexical", items } };
}

/** GitHub's issue search: every keyword must match. It takes GITHUB_TOKEN or none, and `env` sets none. */
export async function startGithub(issues: Issue[], { perMinute }: { perMinute?: number } = {}) {
  let window = { reset: 0, used: 0 };
  const { origin, ...server } = await serve((request) => {
    const { method, url, headers } = request;
    if (method !== "GET" || url.pathname !== "/search/issues") return failure(404, "Not Found");
    if (!headers["user-agent"]) return failure(403, "Request forbidden: no User-Agent.");
    if (!/^application\/vnd\.github(\.text-match)?\+json$/.test(headers.accept ?? "")) return failure(415, "Accept");
    if (headers["x-github-api-version"] !== "2022-11-28") return failure(400, "Unsupported API version.");
    if (headers.authorization && headers.authorization !== `Bearer ${GITHUB_TOKEN}`) {
      return failure(401, "Bad credentials");
    }
    const now = Math.floor(Date.now() / 1000);
    if (now >= window.reset) window = { reset: now + 60, used: 0 };
    const limit = perMinute ?? (headers.authorization ? 30 : 10);
    const reply = ++window.used > limit ? primaryLimit() : search(issues, request);
    const limits = {
      date: new Date().toUTCString(),
      "x-ratelimit-limit": String(limit),
      "x-ratelimit-remaining": String(Math.max(0, limit - window.used)),
      "x-ratelimit-used": String(window.used),
      "x-ratelimit-reset": String(window.reset),
      "x-ratelimit-resource": "search",
    };
    return { ...reply, headers: limits };
  });
  return { env: { FIXHUNT_GITHUB_URL: origin, GITHUB_TOKEN: "" }, ...server };
}
