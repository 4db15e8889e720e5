import { diffArrays } from "diff";
import { groupBy, zip } from "../core/collections.js";
import type { Hunk } from "../core/scan.js";

/** Texts by path from the repository's root. */
export type Files = Map<string, string>;

export const linesWithEnds = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

export const withoutSpace = (text: string): string => text.replace(/\s+/g, "");

/** The time of a diff grows with the square of this. */
export const BOUND = { maxEditLength: 3000 };

/** The places of the lines that both sides have. Blank lines and indents would pair lines that are not the same code. */
function sharedLines(was: string[], now: string[]): [number, number][] {
  const inked = (lines: string[]) =>
    lines.map((line, place) => ({ ink: withoutSpace(line), place })).filter(({ ink }) => ink);
  const [before, after] = [inked(was), inked(now)];
  const inkOf = (lines: typeof before) => lines.map(({ ink }) => ink);
  const pairs: [number, number][] = [];
  let [old, fresh] = [0, 0];
  for (const { added, removed, count } of diffArrays(inkOf(before), inkOf(after), BOUND) ?? []) {
    for (let step = 0; step < count && !added && !removed; step++)
      pairs.push([before[old + step]?.place ?? 0, after[fresh + step]?.place ?? 0]);
    if (!added) old += count;
    if (!removed) fresh += count;
  }
  return pairs;
}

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

/** How `after` differs from `before`, in the smallest runs of lines that can be told apart. They may touch. */
export function hunksIn(file: string, before: string, after: string): Hunk[] {
  const [was, now] = [linesWithEnds(before), linesWithEnds(after)];
  let [old, fresh] = [0, 0];
  const upTo = (oldEnd: number, freshEnd: number) => {
    const hunks = hunksInGap(file, old + 1, was.slice(old, oldEnd), now.slice(fresh, freshEnd));
    [old, fresh] = [oldEnd, freshEnd];
    return hunks;
  };
  const hunks = sharedLines(was, now).flatMap(([a, b]) => [...upTo(a, b), ...upTo(a + 1, b + 1)]);
  return [...hunks, ...upTo(was.length, now.length)];
}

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
