import { Type } from "@sinclair/typebox";
import { Closed, validated } from "../../src/core/schema.js";
import { type Issue, relevance, urlOf } from "./issues.js";
import { type Reply, serve } from "./serve.js";

export const TAVILY_API_KEY = "tvly-standInKey0123456789";

/** Any other option is refused, so that none is sent which the stand-in would not obey. */
const SearchSchema = Closed({
  query: Type.String({ minLength: 1, maxLength: 400 }),
  search_depth: Type.Optional(Type.String({ pattern: "^(basic|fast|ultra-fast|advanced)$" })),
  max_results: Type.Optional(Type.Integer({ minimum: 1, maximum: 20 })),
  include_domains: Type.Optional(Type.Array(Type.String({ pattern: "^[^/]+$" }), { maxItems: 300 })),
});

export const failure = (status: number, error: string): Reply => ({ status, body: { detail: { error } } });

export const keylessCap = (seconds = 3600, status = 429): Reply => ({
  status,
  body: {
    error: { code: "hourly_cap_reached", message: "Cap reached.", retry_after_seconds: seconds, next_actions: [] },
  },
});

function search(issues: Issue[], body: Buffer): Reply {
  const { query, max_results = 5, include_domains } = validated(SearchSchema, JSON.parse(body.toString()), "body");
  // As on the web, naming a repository does not keep the others out.
  const keywords = query.replace(/^[\w-]+\/[\w.-]+ /, "");
  const results = (include_domains?.includes("github.com") === false ? [] : issues)
    .map((issue) => ({
      title: issue.title,
      url: urlOf(issue),
      content: issue.body ?? "",
      score: relevance(keywords, issue),
      raw_content: null,
    }))
    .filter(({ score }) => score > 0.5)
    .sort((a, b) => b.score - a.score)
    .slice(0, max_results);
  return { body: { query, answer: null, images: [], results, response_time: 0.1, request_id: "stand-in" } };
}

/** Tavily's search: most keywords must match. It takes TAVILY_API_KEY or keyless access, and `env` sets no key. */
export async function startTavily(issues: Issue[]) {
  const { origin, ...server } = await serve(({ method, url, headers, body }) => {
    if (method !== "POST" || url.pathname !== "/search") return failure(404, "Not Found");
    const isKeyless = headers["x-tavily-access-mode"] === "keyless";
    if (headers.authorization !== (isKeyless ? undefined : `Bearer ${TAVILY_API_KEY}`)) {
      return failure(401, "Unauthorized: missing or invalid API key.");
    }
    if (headers["content-type"] !== "application/json") return failure(400, "The body must be JSON.");
    try {
      return search(issues, body);
    } catch (error) {
      return failure(400, (error as Error).message);
    }
  });
  return { env: { FIXHUNT_TAVILY_URL: origin, TAVILY_API_KEY: "" }, ...server };
}
