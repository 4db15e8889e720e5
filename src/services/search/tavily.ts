import { Type } from "@sinclair/typebox";
import { retryAfterSeconds, ServiceError } from "../failure.js";
import { keyNamed } from "../keys.js";
import { RATE_LIMIT } from "./pace.js";
import { baseUrl, bodyOf, type Page, type Reply, refusal, type SearchService } from "./service.js";

/** The most it gives, for the same one credit. Many will be from other repositories. */
const MAX_RESULTS = 20;
const MINUTE = 60;

const ResultsSchema = Type.Object({
  results: Type.Array(Type.Object({ url: Type.String(), title: Type.String(), content: Type.String() })),
});

interface Failure {
  detail?: { error?: unknown };
  /** The keyless cap, whose status is not documented. */
  error?: { code?: unknown; retry_after_seconds?: unknown };
}

function read(reply: Reply): Page {
  const { status, headers } = reply;
  const { detail, error: cap } = (reply.body ?? {}) as Failure;
  const capSeconds = typeof cap?.retry_after_seconds === "number" ? cap.retry_after_seconds : undefined;
  if (status === 429 || capSeconds !== undefined) {
    const unsaid = cap?.code ? Number.POSITIVE_INFINITY : MINUTE;
    const afterSeconds = capSeconds ?? retryAfterSeconds(headers) ?? unsaid;
    throw new ServiceError(RATE_LIMIT, { status, retry: true, afterSeconds });
  }
  if (status !== 200) throw refusal(reply, detail?.error, [401, 403, 432, 433]);
  const { results } = bodyOf(ResultsSchema, reply);
  return { hits: results.map(({ url, title, content }) => ({ url, title, excerpt: content, state: null })) };
}

export function tavily(): SearchService {
  const url = `${baseUrl(process.env.FIXHUNT_TAVILY_URL, "https://api.tavily.com")}/search`;
  const key = keyNamed("TAVILY_API_KEY");
  return {
    // The keyless quota is shared and unpublished, so it gets a modest pace.
    perMinute: key ? 100 : 20,
    headers: {
      "content-type": "application/json",
      ...(key ? { authorization: `Bearer ${key}` } : { "x-tavily-access-mode": "keyless" }),
    },
    requests(repository, keywords) {
      // A domain with a path may not be understood, so the repository goes in the query.
      const search = { query: `${repository} ${keywords}`, include_domains: ["github.com"] };
      const body = JSON.stringify({ ...search, search_depth: "basic", max_results: MAX_RESULTS });
      return [{ name: "Tavily", url, body }];
    },
    read,
  };
}
