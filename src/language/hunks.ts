import { diffArrays } from "diff";
import { unique } from "../core/collections.js";
import type { Language } from "./language.js";
import type { Token } from "./lexicon.js";
import type { Span } from "./tree.js";

/** A span that the fix replaces; empty for an insertion. */
interface Hunk extends Span {
  added: string;
}

/** The time of a diff grows with the square of this. A larger change counts as one hunk. */
const MAX_CHANGED_TOKENS = 4000;

/** How `fixed` differs from `original`, token by token. */
export function hunksOf(language: Language, original: string, fixed: string): Hunk[] {
  const comparator = (a: Token, b: Token) => a.text === b.text;
  const changes = diffArrays(language.lexicon.tokens(original), language.lexicon.tokens(fixed), {
    comparator,
    maxEditLength: MAX_CHANGED_TOKENS,
  });
  if (!changes) return [{ start: 0, end: original.length, added: fixed }];
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of changes) {
    const text = value.map((token) => token.text).join("");
    if (added || removed) {
      if (hunks.at(-1)?.end !== at) hunks.push({ start: at, end: at, added: "" });
      const hunk = hunks.at(-1) as Hunk;
      if (added) hunk.added += text;
      else hunk.end += text.length;
    }
    if (!added) at += text.length;
  }
  return hunks;
}

/** What a fix does, with names and literals erased. */
export const editShape = (language: Language, original: string, fixed: string): string =>
  unique(
    hunksOf(language, original, fixed).map(({ start, end, added }) =>
      [original.slice(start, end), added].map((text) => language.lexicon.shape(text).replace(/[ \t]+/g, " ")).join("→"),
    ),
  ).join("|");
