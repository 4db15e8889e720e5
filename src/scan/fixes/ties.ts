import { type ChangedFile, type Located, SIDES, type Syntax } from "../../changes/changed-file.js";
import { lineAfter, withoutSpace } from "../../changes/hunks.js";
import { groupBy, unique } from "../../core/collections.js";
import type { Hunk } from "../../core/scan.js";
import { intersect, type Span, type Tree } from "../../language/tree.js";
import type { Diagnostic } from "./diagnostics.js";

/** A hunk, with what is known of where it came from. */
export interface Part extends Located {
  rules: string[];
  /** What diagnostics ask for on its lines. */
  pieces: Hunk[];
  isImport: boolean;
  /** Whether it is just what some diagnostics ask for. Otherwise a later pass of the linter has had a hand in it. */
  isExplained: boolean;
  /** Whether a diagnostic is about it, and does not only add an import there. */
  isOwned: boolean;
}

/** What binds the hunks of one file to each other. */
interface Ties {
  /** Each list is applied whole or not at all. */
  together: Part[][];
  /** The first cannot be applied without the second. */
  needs: [Part, Part][];
  /** Imports that are applied only for the hunks that need them. */
  shared: Part[];
}

const keyOf = ({ line, removed, added }: Hunk) => JSON.stringify([line, removed, added]);
const indentOf = (lines: string[]) => /^\s*/.exec(lines[0] ?? "")?.[0];
const linesOf = (hunk: Hunk) =>
  Array.from({ length: Math.max(1, hunk.removed.length) }, (_, index) => hunk.line + index);
const without = (names: string[], others: string[]) => {
  const known = new Set(others);
  return unique(names).filter((name) => !known.has(name));
};

function indexed<K>(parts: Part[], keysOf: (part: Part) => K[]): (key: K) => Part[] {
  const index = groupBy(
    parts.flatMap((part) => keysOf(part).map((key) => ({ key, part }))),
    ({ key }) => key,
  );
  return (key) => index.get(key)?.map(({ part }) => part) ?? [];
}

/** Whether one line has become what several diagnostics make of it, as far as its words and its indent can tell. */
function isSumOfPieces({ hunk, pieces }: Part): boolean {
  const wordsIn = (lines: string[]) => [indentOf(lines) ?? "", ...(lines.join("").match(/\w+/g) ?? [])];
  const [was, now] = [wordsIn(hunk.removed), wordsIn(hunk.added)];
  const asked = pieces.map(({ added }) => wordsIn(added));
  return (
    pieces.length > 0 &&
    [hunk, ...pieces].every(({ removed, added }) => removed.length === 1 && added.length === 1) &&
    without(now, asked.flat()).length === 0 &&
    without(was, now).every((word) => asked.some((words) => !words.includes(word)))
  );
}

/** All edits of a diagnostic go together, except for an import that it adds, which others may add too. */
function byDiagnostics({ language }: Syntax, parts: Part[], diagnostics: Diagnostic[], ties: Ties): void {
  const [same, onLine] = [indexed(parts, ({ hunk }) => [keyOf(hunk)]), indexed(parts, ({ hunk }) => linesOf(hunk))];
  const namesIn = (lines: string[]) => language.lexicon.names(lines.join(""));
  for (const { rule, pieces } of diagnostics) {
    const touches = pieces.flatMap((piece) => {
      const exact = same(keyOf(piece));
      const onlyAdds = without(namesIn(piece.removed), namesIn(piece.added)).length === 0;
      return (exact.length > 0 ? exact : unique(linesOf(piece).flatMap(onLine))).map((part) => {
        part.isExplained ||= exact.length > 0;
        part.pieces.push(piece);
        if (!part.rules.includes(rule)) part.rules.push(rule);
        return { part, addsImport: part.isImport && onlyAdds };
      });
    });
    const site = touches.find(({ part }) => !part.isImport)?.part;
    const own = touches.filter(({ addsImport }) => !site || !addsImport).map(({ part }) => part);
    for (const part of own) part.isOwned = true;
    ties.together.push(own);
    for (const { part, addsImport } of touches) if (site && addsImport) ties.needs.push([site, part]);
  }
  for (const part of parts) part.isExplained ||= isSumOfPieces(part);
}

/** A name is defined wherever it is used, and no import is left unused. */
function byNames({ language }: Syntax, { before, after }: ChangedFile, parts: Part[], ties: Ties): void {
  const namesIn = (lines: string[]) => language.lexicon.names(lines.join(""));
  const gained = ({ hunk }: Part) => without(namesIn(hunk.added), namesIn(hunk.removed));
  const lost = ({ hunk }: Part) => without(namesIn(hunk.removed), namesIn(hunk.added));
  const [imports, code] = [parts.filter(({ isImport }) => isImport), parts.filter(({ isImport }) => !isImport)];
  const [startUsing, stopUsing] = [indexed(code, gained), indexed(code, lost)];
  const [importing, dropping] = [indexed(imports, gained), indexed(imports, lost)];
  for (const part of imports) {
    const added = gained(part).filter((name) => startUsing(name).length > 0 && dropping(name).length === 0);
    const isShared = !part.isOwned && added.length <= 1 && lost(part).length === 0;
    if (isShared) ties.shared.push(part);
    for (const users of added.map(startUsing)) {
      for (const user of users) ties.needs.push([user, part]);
      if (!isShared) ties.needs.push([part, users[0] as Part]);
    }
    for (const name of lost(part)) {
      const [users, arrivals] = [stopUsing(name), importing(name)];
      ties.together.push([part, ...arrivals]);
      for (const user of arrivals.length > 0 ? [] : users) ties.needs.push([part, user]);
      // While the import stays, one use of it stays too.
      if (arrivals.length === 0 && users.length > 0) ties.needs.push([users.at(-1) as Part, part]);
    }
  }
  const boundIn = (tree: Tree, span: Span) => tree.startingIn("binding", span).map(({ text }) => text);
  for (const part of code.filter(({ isExplained }) => !isExplained)) {
    const [was, now] = [boundIn(before, part.before), boundIn(after, part.after)];
    const scope = before.functionAround(part.before);
    const users = [...without(was, now).flatMap(stopUsing), ...without(now, was).flatMap(startUsing)];
    ties.together.push([part, ...users.filter((user) => !scope || intersect(scope, user.before))]);
  }
}

/** A line that is taken away goes with the nearest hunk that puts it back. */
function byMoves(parts: Part[], ties: Ties): void {
  const codeIn = (lines: string[]) =>
    lines.filter((line) => /\w/.test(line)).map((line) => withoutSpace(line).replace(/,$/, ""));
  const arrivals = indexed(parts, ({ hunk }) => without(codeIn(hunk.added), codeIn(hunk.removed)));
  for (const from of parts) {
    const distance = ({ hunk }: Part) => Math.abs(hunk.line - from.hunk.line);
    for (const code of without(codeIn(from.hunk.removed), codeIn(from.hunk.added))) {
      const candidates = arrivals(code).filter((to) => !from.isExplained || !to.isExplained);
      ties.together.push([from, ...candidates.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1)]);
    }
  }
}

/** What no diagnostic explains goes with its neighbours, and a simple statement changes whole. */
function byPlace({ before }: ChangedFile, parts: Part[], ties: Ties): void {
  const statementOf = ({ before: { start }, hunk }: Part) => {
    const code = start + Math.max(0, hunk.removed.join("").search(/\S/));
    const statement = before.enclosing("statement", { start: code, end: code + 1 });
    const isInside = statement && (hunk.removed.length > 0 || statement.start < before.lineStart(start));
    return isInside && before.startingIn("statement", statement).length === 1 ? statement : undefined;
  };
  for (const [index, part] of parts.entries()) {
    const last = parts[index - 1];
    if (!last) continue;
    const touches =
      lineAfter(last.hunk) === part.hunk.line || !before.text.slice(last.before.end, part.before.start).trim();
    const isNeighbour = touches && !(last.isExplained && part.isExplained) && last.isImport === part.isImport;
    if (isNeighbour || (statementOf(part) && statementOf(part) === statementOf(last))) ties.together.push([last, part]);
  }
}

export function tiesIn(syntax: Syntax, changed: ChangedFile, diagnostics: Diagnostic[]): Ties & { parts: Part[] } {
  const isImport = (located: Located) => {
    const sides = SIDES.filter((side) => changed[side].text.slice(located[side].start, located[side].end).trim());
    return (
      sides.length > 0 && sides.every((side) => changed[side].touching(syntax.spec.imports, located[side]).length > 0)
    );
  };
  const parts = changed.hunks.map((located) => ({
    ...located,
    rules: [],
    pieces: [],
    isImport: isImport(located),
    isExplained: false,
    isOwned: false,
  }));
  const ties: Ties = { together: [], needs: [], shared: [] };
  byDiagnostics(syntax, parts, diagnostics, ties);
  byNames(syntax, changed, parts, ties);
  byMoves(parts, ties);
  byPlace(changed, parts, ties);
  return { ...ties, parts };
}
