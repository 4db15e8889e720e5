import pLimit from "p-limit";
import { retrying, ServiceError } from "../failure.js";
import { cachedHits, cacheHits } from "./cache.js";
import { threadsOf } from "./hits.js";
import { LONGEST_WAIT_SECONDS, Pace, RATE_LIMIT } from "./pace.js";
import { type Page, type SearchRequest, type SearchService, send } from "./service.js";

const RETRIES = 2;
/** How long a service is left alone once its retries are spent, so that an outage does not slow every search. */
const REST_SECONDS = 60;

/** Asks one service as little as it can. A failure is a page with a gap. */
export class SearchClient {
  private readonly pace: Pace;
  /** Each reply may say that the next request must wait. */
  private readonly oneAtATime = pLimit(1);
  private readonly underWay = new Map<string, Promise<Page>>();

  constructor(
    private readonly service: SearchService,
    private readonly signal: AbortSignal,
  ) {
    this.pace = new Pace(service.perMinute);
  }

  search(repository: string, keywords: string): Promise<Page & { name: string }>[] {
    return this.service.requests(repository, keywords).map(async (request) => {
      const id = JSON.stringify([request.url, request.body]);
      const page =
        this.underWay.get(id) ?? this.cachedOrAsked(id, repository, request).finally(() => this.underWay.delete(id));
      this.underWay.set(id, page);
      return { ...(await page), name: request.name };
    });
  }

  private cachedOrAsked(id: string, repository: string, request: SearchRequest): Promise<Page> {
    // The cache is read in the queue, so that requests go in the order of the calls.
    return this.oneAtATime(async () => {
      const cached = await cachedHits(id);
      if (cached) return { hits: cached };
      const { hits: found, gap } = await this.ask(request);
      const hits = threadsOf(repository, found);
      if (!gap) await cacheHits(id, hits);
      return { hits, gap };
    });
  }

  private async ask(request: SearchRequest): Promise<Page> {
    const { signal } = this;
    const patience = { retries: RETRIES, longestWaitSeconds: LONGEST_WAIT_SECONDS, signal };
    try {
      return await retrying(() => this.attempt(request), patience);
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof ServiceError)) throw error;
      const { retry, afterSeconds = 0 } = error.details;
      this.pace.hold(retry && afterSeconds <= LONGEST_WAIT_SECONDS ? REST_SECONDS : afterSeconds, error.message);
      return { hits: [], gap: error.message };
    }
  }

  private async attempt(request: SearchRequest): Promise<Page> {
    await this.pace.turn(this.signal);
    const reply = await send(request, this.service.headers, this.signal);
    this.pace.hold(this.service.exhaustedSeconds?.(reply.headers) ?? 0, RATE_LIMIT);
    return this.service.read(reply);
  }
}
