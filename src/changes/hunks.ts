import { diffArrays } from "diff";
import { groupBy, zip } from "../core/collections.js";
import type { Hunk } from "../core/scan.js";

/** Texts by path from the repository's root. */
export type Files = Map<string, string>;

export const linesWithEnds = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

export const withoutSpace = (text: string): string => text.replace(/\s+/g, "");

/** The time of a diff grows with the square of this. */
export const BOUND = { maxEditLength: 3000 };

/** Finds the places of the lines that stand for each other. */
type Pairing = (was: string[], now: string[]) => [number, number][];

/** Pairs lines in order by what `keyOf` makes of them. Blank lines would pair code that is not the same, and are left out. */
const pairedBy =
  <Key>(keyOf: (line: string) => Key, comparator?: (a: Key, b: Key) => boolean, bound = BOUND): Pairing =>
  (was, now) => {
    const placesIn = (lines: string[]) => [...lines.keys()].filter((place) => lines[place]?.trim());
    const [before, after] = [placesIn(was), placesIn(now)];
    const keysOf = (places: number[], lines: string[]) => places.map((place) => keyOf(lines[place] ?? ""));
    const pairs: [number, number][] = [];
    let [old, fresh] = [0, 0];
    for (const { added, removed, count } of diffArrays(keysOf(before, was), keysOf(after, now), {
      ...bound,
      comparator,
    }) ?? []) {
      for (let step = 0; step < count && !added && !removed; step++)
        pairs.push([before[old + step] ?? 0, after[fresh + step] ?? 0]);
      if (!added) old += count;
      if (!removed) fresh += count;
    }
    return pairs;
  };

const wordsOf = (line: string) => new Set(line.match(/\w+/g));
const areAlike = (a: Set<string>, b: Set<string>) => 3 * [...a].filter((word) => b.has(word)).length > a.size + b.size;

/** First the same code at any indent, and then, between those, lines that have most of their words in common. */
const PAIRINGS = [pairedBy(withoutSpace), pairedBy(wordsOf, areAlike, { maxEditLength: 200 })];

/** What turns `was` into `now`: line against line where their numbers agree, and else one hunk. */
function hunksInGap(file: string, line: number, was: string[], now: string[]): Hunk[] {
  if (was.length === now.length) {
    return zip(was, now).flatMap(([old, fresh], index) =>
      old === fresh ? [] : { file, line: line + index, removed: [old], added: [fresh] },
    );
  }
  const shorter = Math.min(was.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && was[head] === now[head]) head++;
  while (head + tail < shorter && was.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const middle = (lines: string[]) => lines.slice(head, lines.length - tail);
  return [{ file, line: line + head, removed: middle(was), added: middle(now) }];
}

function aligned(file: string, line: number, was: string[], now: string[], [pairing, ...finer]: Pairing[]): Hunk[] {
  if (!pairing || was.length === 0 || now.length === 0 || was.length + now.length === 2)
    return hunksInGap(file, line, was, now);
  let [old, fresh] = [0, 0];
  const upTo = (oldEnd: number, freshEnd: number) => {
    const hunks = aligned(file, line + old, was.slice(old, oldEnd), now.slice(fresh, freshEnd), finer);
    [old, fresh] = [oldEnd, freshEnd];
    return hunks;
  };
  const hunks = pairing(was, now).flatMap(([a, b]) => [...upTo(a, b), ...upTo(a + 1, b + 1)]);
  return [...hunks, ...upTo(was.length, now.length)];
}

/** How `after` differs from `before`, in the smallest runs of lines that can be told apart. They may touch. */
export const hunksIn = (file: string, before: string, after: string): Hunk[] =>
  aligned(file, 1, linesWithEnds(before), linesWithEnds(after), PAIRINGS);

export const hunksBetween = (sources: Files, changed: Files): Hunk[] =>
  [...changed.keys()].sort().flatMap((file) => hunksIn(file, sources.get(file) ?? "", changed.get(file) ?? ""));

/** The first line after those that a hunk replaces. */
export const lineAfter = ({ line, removed }: Hunk): number => line + removed.length;

export const inOrder = <T extends Hunk>(hunks: T[]): T[] =>
  hunks.toSorted(
    (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || lineAfter(a) - lineAfter(b),
  );

/** The same change, with hunks that touch made into one. */
export function joinTouching(hunks: Hunk[]): Hunk[] {
  const joined: Hunk[] = [];
  for (const hunk of inOrder(hunks)) {
    const last = joined.at(-1);
    if (last?.file !== hunk.file || lineAfter(last) !== hunk.line) {
      joined.push({ ...hunk, removed: [...hunk.removed], added: [...hunk.added] });
      continue;
    }
    for (const side of ["removed", "added"] as const) for (const line of hunk[side]) last[side].push(line);
  }
  return joined;
}

/** The files that the hunks change, with those hunks applied. */
export function withHunks(sources: Files, hunks: Hunk[]): Files {
  const applied = [...groupBy(inOrder(hunks), ({ file }) => file)].map(([file, ofFile]) => {
    const lines = linesWithEnds(sources.get(file) ?? "");
    let [text, next] = ["", 0];
    for (const hunk of ofFile) {
      text += lines.slice(next, hunk.line - 1).join("") + hunk.added.join("");
      next = lineAfter(hunk) - 1;
    }
    return [file, text + lines.slice(next).join("")] as const;
  });
  return new Map(applied);
}

export const overlap = (a: Hunk, b: Hunk): boolean =>
  a.file === b.file &&
  a.line < b.line + Math.max(1, b.removed.length) &&
  b.line < a.line + Math.max(1, a.removed.length);

/** The first and last line of the old text that a line of the new one comes from. `hunks` are one file's, in order. */
export function originOf(line: number, hunks: Hunk[]): { first: number; last: number } {
  let shift = 0;
  for (const hunk of hunks) {
    if (line < hunk.line + shift) break;
    if (line < hunk.line + shift + hunk.added.length)
      return { first: hunk.line, last: Math.max(hunk.line, lineAfter(hunk) - 1) };
    shift += hunk.added.length - hunk.removed.length;
  }
  return { first: line - shift, last: line - shift };
}
