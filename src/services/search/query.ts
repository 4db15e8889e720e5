import { unique } from "../../core/collections.js";
import { withoutKeys } from "../keys.js";

/** "owner/name", as GitHub allows them. */
export const REPOSITORY = /^[A-Za-z0-9][\w-]{0,38}\/[\w.-]{1,100}$/;

/** Each costs two of GitHub's ten requests a minute. */
const MAX_QUERIES = 3;
/** GitHub takes 256 characters. Tavily takes 400, of which the repository needs up to 141. */
const MAX_LENGTH = 256;
/** With no colon, quote, bracket or leading minus, a word is never a qualifier or a negation. */
const WORD = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*(?:[./-][\p{L}\p{M}\p{N}_]+)*/gu;
const OPERATOR = /^(and|or|not)$/i;

function keywordsIn(query: string): string {
  const words = (withoutKeys(query).match(WORD) ?? []).filter((word) => !OPERATOR.test(word));
  return words.reduce((kept, word) => {
    const longer = `${kept} ${word}`.trim();
    return longer.length > MAX_LENGTH ? kept : longer;
  }, "");
}

/** The first few distinct queries, as words that mean nothing special to a search engine. */
export const plainQueries = (queries: string[]): string[] =>
  unique(queries.map(keywordsIn)).filter(Boolean).slice(0, MAX_QUERIES);
