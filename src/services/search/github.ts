import { Type } from "@sinclair/typebox";
import { retryAfterSeconds, ServiceError } from "../failure.js";
import { keyNamed } from "../keys.js";
import { RATE_LIMIT } from "./pace.js";
import { baseUrl, bodyOf, type Page, type Reply, refusal, type SearchService } from "./service.js";

/** Some tokens are refused a search that names neither kind, so each takes a request. */
const KINDS = { issue: "GitHub issues", "pull-request": "GitHub pull requests" };
const PER_PAGE = "8";
const MINUTE = 60;

const Text = Type.Optional(Type.Union([Type.String(), Type.Null()]));
const ResultsSchema = Type.Object({
  incomplete_results: Type.Boolean(),
  items: Type.Array(
    Type.Object({
      html_url: Type.String(),
      title: Type.String(),
      state: Type.String(),
      body: Text,
      text_matches: Type.Optional(Type.Array(Type.Object({ fragment: Text, property: Text }))),
    }),
  ),
});

function pageOf(reply: Reply): Page {
  const { items, incomplete_results } = bodyOf(ResultsSchema, reply);
  return {
    hits: items.map(({ html_url, title, state, body, text_matches }) => ({
      url: html_url,
      title,
      excerpt: text_matches?.find(({ property }) => property !== "title")?.fragment || body || "",
      state: state === "open" || state === "closed" ? state : null,
    })),
    gap: incomplete_results ? "incomplete results" : undefined,
  };
}

function exhaustedSeconds(headers: Headers): number | undefined {
  if (headers.get("x-ratelimit-remaining") !== "0") return undefined;
  const reset = Number(headers.get("x-ratelimit-reset"));
  // By GitHub's clock, because ours may be wrong.
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  return reset ? Math.max(0, reset - now / 1000) : MINUTE;
}

export function github(): SearchService {
  const base = baseUrl(process.env.FIXHUNT_GITHUB_URL, "https://api.github.com");
  const token = keyNamed("GITHUB_TOKEN");
  let secondaryLimits = 0;
  return {
    perMinute: token ? 30 : 10,
    headers: {
      accept: "application/vnd.github.text-match+json",
      "user-agent": "fixhunt",
      "x-github-api-version": "2022-11-28",
      ...(token && { authorization: `Bearer ${token}` }),
    },
    requests: (repository, keywords) =>
      Object.entries(KINDS).map(([kind, name]) => {
        const parameters = new URLSearchParams({ q: `${keywords} repo:${repository} is:${kind}`, per_page: PER_PAGE });
        return { name, url: `${base}/search/issues?${parameters}` };
      }),
    exhaustedSeconds,
    read(reply) {
      const { status, headers, body } = reply;
      if (status === 200) return pageOf(reply);
      const message = (body as { message?: unknown } | undefined)?.message;
      const asked = retryAfterSeconds(headers) ?? exhaustedSeconds(headers);
      const namesLimit = typeof message === "string" && /rate limit|abuse/i.test(message);
      const isLimit = status === 429 || (status === 403 && (asked !== undefined || namesLimit));
      if (!isLimit) throw refusal(reply, message, [401, 403]);
      const afterSeconds = asked ?? MINUTE * 2 ** secondaryLimits++;
      throw new ServiceError(RATE_LIMIT, { status, retry: true, afterSeconds });
    },
  };
}
