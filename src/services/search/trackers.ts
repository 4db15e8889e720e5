import type { Upstream } from "../../core/advice.js";
import { unique } from "../../core/collections.js";
import { SearchClient } from "./client.js";
import { github } from "./github.js";
import { bestMatches } from "./hits.js";
import { plainQueries, REPOSITORY } from "./query.js";
import { tavily } from "./tavily.js";

/** Searches a linter's issues and pull requests. Rate limits are kept by the instance, so a run shares one. */
export class Trackers {
  /** GitHub is first because its hits have a state. */
  private readonly clients: SearchClient[];

  constructor(private readonly signal: AbortSignal) {
    this.clients = [github(), tavily()].map((service) => new SearchClient(service, signal));
  }

  /** `repository` is "owner/name", and `queries` are untrusted keywords, best first. Throws only on abort. */
  async search(repository: string, queries: string[]): Promise<Upstream> {
    this.signal.throwIfAborted();
    if (!REPOSITORY.test(repository)) return { state: "unsearched", because: "the tracker is not an owner/name" };
    const asked = plainQueries(queries);
    if (asked.length === 0) return { state: "unsearched", because: "there were no keywords to search for" };

    const pages = await Promise.all(
      this.clients.flatMap((client) => asked.flatMap((keywords) => client.search(repository, keywords))),
    );
    const matches = bestMatches(pages.map(({ hits }) => hits));
    const gaps = unique(pages.flatMap(({ name, gap }) => (gap ? [`${name}: ${gap}`] : [])));
    if (matches.length > 0) return { state: "matches", matches, queries: asked, gaps };
    return gaps.length > 0 ? { state: "unsearched", because: gaps.join("; ") } : { state: "none", queries: asked };
  }
}
