import { hunksOf } from "../language/hunks.js";
import type { Language } from "../language/language.js";
import type { Span, Tree } from "../language/tree.js";
import type { Located } from "./changed-file.js";

/** A piece of a hunk that differs, without the white space around it. Each span holds at least one character. */
export interface Piece {
  /** In the fixed text. What was only removed or moved in is stood for by the code that follows it. */
  span: Span;
  /** The new code, if any. */
  added: string;
  /** Where code was only removed: what it was in the original, and the character now before its place. */
  removal?: { was: Span; previous: Span };
}

/** Comparing longer hunks token by token takes too long, and each is one piece. */
const MAX_COMPARED = 4000;

const COMMENT = { kind: "comment" };

export const charAt = (start: number): Span => ({ start, end: start + 1 });

function inkFrom(text: string, offset: number): number {
  const ink = /\S/g;
  ink.lastIndex = offset;
  return ink.exec(text)?.index ?? text.length;
}

function inkBefore(text: string, offset: number): number {
  let at = offset - 1;
  while (at > 0 && /\s/.test(text.charAt(at))) at--;
  return Math.max(0, at);
}

export function piecesOf(language: Language, { hunk, before, after }: Located, fixed: string): Piece[] {
  const [old, now] = [hunk.removed.join(""), hunk.added.join("")];
  const isLong = old.length + now.length > MAX_COMPARED;
  const differences = isLong ? [{ start: 0, end: now.length, added: old }] : hunksOf(language, now, old);
  const last = now.trim() ? after.start + now.trimEnd().length - 1 : fixed.length;
  let shift = 0;
  return differences.map(({ start, end, added: removed }) => {
    const [from, oldFrom, text] = [after.start + start, before.start + start + shift, now.slice(start, end)];
    shift += removed.length - text.length;
    const first = Math.min(inkFrom(fixed, from), last);
    const span = { start: first, end: Math.max(first + 1, from + text.trimEnd().length) };
    const added = text.trim();
    if (added || !removed.trim()) return { span, added };
    const was = { start: oldFrom + inkFrom(removed, 0), end: oldFrom + removed.trimEnd().length };
    return { span, added, removal: { was, previous: charAt(inkBefore(fixed, from)) } };
  });
}

/** The places of the nearest code before and after a span. */
export const inkAround = (text: string, { start, end }: Span): [number, number] => [
  inkBefore(text, start),
  inkFrom(text, end),
];

/** The first place from `offset` on that is no white space and no comment. */
export function codeFrom(tree: Tree, offset: number): number {
  const ink = inkFrom(tree.text, offset);
  const comment = tree.enclosing(COMMENT, charAt(ink));
  return comment ? codeFrom(tree, comment.end) : ink;
}
