import { type Static, Type } from "@sinclair/typebox";
import type { Match } from "../../core/advice.js";
import { clipped } from "../../core/text.js";
import { withoutKeys } from "../keys.js";

const MAX_MATCHES = 8;
const MAX_TEXT_LENGTH = 300;
/** The usual constant of reciprocal rank fusion. */
const RANK_OFFSET = 60;
const THREAD_URL = /^https:\/\/github\.com\/([^/]+\/[^/]+)\/(issues|pull)\/([1-9]\d{0,9})(?:[/?#]|$)/;

export const HitSchema = Type.Object({
  url: Type.String(),
  title: Type.String(),
  excerpt: Type.String(),
  state: Type.Union([Type.Literal("open"), Type.Literal("closed"), Type.Null()]),
});
export type Hit = Static<typeof HitSchema>;

/** Keys go before the cut, which could leave half of one. */
export function shortLine(text: string): string {
  const line = withoutKeys(text)
    .replace(/[\s\p{C}]+/gu, " ")
    .trim();
  return clipped(line, MAX_TEXT_LENGTH);
}

/** The hits that are threads of `repository`, fit to be stored. Nothing of a service's URL is kept but the thread. */
export const threadsOf = (repository: string, hits: Hit[]): Hit[] =>
  hits.flatMap(({ url, title, excerpt, state }) => {
    const [, found, kind, number] = THREAD_URL.exec(url) ?? [];
    if (found?.toLowerCase() !== repository.toLowerCase()) return [];
    const thread = `https://github.com/${repository}/${kind}/${number}`;
    return [{ url: thread, title: shortLine(title), excerpt: shortLine(excerpt), state }];
  });

/** Ranks by place, since the services' scores do not compare. The first list to have a thread describes it. */
export function bestMatches(lists: Hit[][]): Match[] {
  const threads = new Map<string | undefined, { hit: Hit; places: Map<Hit[], number> }>();
  for (const list of lists) {
    for (const [place, hit] of list.entries()) {
      const number = hit.url.split("/").at(-1);
      const thread = threads.get(number) ?? { hit, places: new Map() };
      if (!thread.places.has(list)) thread.places.set(list, place);
      threads.set(number, thread);
    }
  }
  const score = (places: Iterable<number>) => [...places].reduce((sum, place) => sum + 1 / (RANK_OFFSET + place), 0);
  return [...threads.values()]
    .sort((a, b) => score(b.places.values()) - score(a.places.values()))
    .slice(0, MAX_MATCHES)
    .map(({ hit }) => ({ ...hit, duplicate: null }));
}
