import type { Hunk } from "../core/scan.js";
import type { Language } from "../language/language.js";
import { contains, outermost, type Span, type Tree } from "../language/tree.js";
import type { ChangedFile, Located } from "./changed-file.js";
import { charAt, codeFrom, inkAround, type Piece, piecesOf } from "./pieces.js";
import { ON_LOAD, Places, type Placing, type Rules } from "./places.js";

const NO_GAP = "No probe can take the place of the removed code.";

/** Whether a match of a rule starts where a span does. */
const startsWith = (tree: Tree, rule: string | object | undefined, { start }: Span) =>
  rule !== undefined && tree.startingIn(rule, charAt(start)).length > 0;

const indentsAround = (tree: Tree, span: Span) =>
  inkAround(tree.text, span)
    .map((offset) => tree.indentAt(offset))
    .join("|");

/** Whether a statement with this indent can go at the start of a line: beside another, or first in its braces. */
function hasRoom(tree: Tree, { braces }: Rules, start: number, indent: string): boolean {
  const [previous, next] = inkAround(tree.text, { start, end: start });
  const code = codeFrom(tree, next);
  if (startsWith(tree, "statement", charAt(code)) && tree.indentAt(code) === indent) return true;
  for (let before = tree.enclosing("statement", charAt(previous)); before && before.end <= start; before = before.outer)
    if (tree.indentAt(before.start) === indent) return true;
  return startsWith(tree, braces, charAt(previous));
}

/** Chooses the probes for each hunk of a file. `top` is where its recorder goes. */
export function planProbes(language: Language, rules: Rules, changed: ChangedFile, top: number): Map<Hunk, Placing[]> {
  const { before: original, after: tree } = changed;
  const [old, places] = [new Places(original, rules), new Places(tree, rules)];

  /** What follows `b` in `f(a or b)` runs without it, and a block may not run with the head before it. */
  const spanOf = ({ span, removal }: Piece): Span => {
    if (!removal) return span;
    const { was, previous } = removal;
    const region = old.regionOf(charAt(was.start));
    const endsRegion = region !== undefined && region.end <= was.end;
    const endsHead = startsWith(tree, rules.braces, span);
    return (endsRegion || endsHead) && (!region || region.start < was.start) ? previous : span;
  };

  /** New braces around a branch leave its code as it was, and belong to the statement that chooses it. */
  const ownerOfBrace = ({ span, added }: Piece): Placing | undefined => {
    const block = rules.braces && /^[{}]$/.test(added) ? tree.enclosing(rules.braces, span) : undefined;
    if (!block || (block.start !== span.start && block.end !== span.end)) return undefined;
    const withHead = { start: block.start - 1, end: block.end };
    const [owner, ownFunction] = [rules.anchors, rules.functions].map((rule) => tree.enclosing(rule, withHead));
    return owner && !(ownFunction && contains(owner, ownFunction)) ? places.before(owner) : undefined;
  };

  /** The code after removed statements may be in another block or start a function, so a probe takes their place. */
  const inPlaceOf = ({ hunk, before: was, after: { start } }: Located): Placing | undefined => {
    if (hunk.added.join("").trim()) return undefined;
    const removed = outermost(original.startingIn("statement", was).filter((it) => contains(was, it)));
    const [first, last] = [removed[0], removed.at(-1)];
    const code = codeFrom(original, was.start);
    if (!first || !last) {
      const parts = [rules.regions, rules.functions].flatMap((rule) => original.startingIn(rule, charAt(code)));
      if (parts.some((part) => contains(was, part))) return NO_GAP;
      const imports = original.startingIn(rules.imports, was);
      return imports.length > 0 && !old.regionOf(was) ? ON_LOAD : undefined;
    }
    if (code < first.start) return NO_GAP;
    const isAnchor = startsWith(original, rules.anchors, first);
    if (!old.regionOf(first) && (start <= top || !isAnchor)) return ON_LOAD;
    if (!isAnchor) return original.startingIn(rules.anchors, was).length > 0 ? NO_GAP : undefined;
    // Where the code around has moved in or out, the old depth may be none of the new ones.
    if (indentsAround(original, was) !== indentsAround(tree, { start, end: start })) return NO_GAP;
    if (startsWith(original, rules.branches, first)) return NO_GAP;
    const indent = original.indentAt(first.start);
    if (!startsWith(original, rules.results, last))
      return hasRoom(tree, rules, start, indent) ? { type: "gap", start, end: start, indent } : NO_GAP;
    // The statement before speaks for the place, unless it could leave early.
    const previous = tree.enclosing(rules.anchors, charAt(inkAround(tree.text, { start, end: start })[0]));
    const isSibling = previous && tree.indentAt(previous.start) === indent;
    const isStraight =
      isSibling && tree.startingIn(rules.regions, { start: previous.start + 1, end: previous.end }).length === 0;
    return isStraight && !/\b(return|next|break)\b/.test(previous.text) ? places.before(previous) : NO_GAP;
  };

  return new Map(
    changed.hunks.map((located) => {
      const standIn = inPlaceOf(located);
      const pieces = () =>
        piecesOf(language, located, tree.text).flatMap((piece) => ownerOfBrace(piece) ?? places.of(spanOf(piece)));
      return [located.hunk, standIn ? [standIn] : pieces()];
    }),
  );
}
