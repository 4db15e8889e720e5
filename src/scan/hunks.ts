import { diffArrays, formatPatch, type StructuredPatch, structuredPatch } from "diff";
import { groupBy, zip } from "../core/collections.js";
import type { Hunk } from "../core/scan.js";
import type { Files } from "./sources.js";

export const linesWithEnds = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** The time of a diff grows with the square of this. */
const BOUND = { maxEditLength: 3000 };

/** A change too large to search: line against line where the numbers agree, and else the whole file. */
function coarseHunks(file: string, before: string[], after: string[]): Hunk[] {
  if (before.length !== after.length) return [{ file, line: 1, removed: before, added: after }];
  return zip(before, after).flatMap(([was, now], index) =>
    was === now ? [] : { file, line: index + 1, removed: [was], added: [now] },
  );
}

function hunksInFile(file: string, before: string, after: string): Hunk[] {
  const [was, now] = [linesWithEnds(before), linesWithEnds(after)];
  const changes = diffArrays(was, now, BOUND);
  if (!changes) return coarseHunks(file, was, now);
  const hunks: Hunk[] = [];
  let line = 1;
  let open: Hunk | undefined;
  for (const { added, removed, value } of changes) {
    if (added || removed) {
      if (!open) hunks.push({ file, line, removed: [], added: [] });
      open = hunks.at(-1) as Hunk;
      open[added ? "added" : "removed"] = value;
    } else open = undefined;
    if (!added) line += value.length;
  }
  return hunks;
}

/** How `changed` differs from the sources, in runs of lines with no context, so that each can be judged alone. */
export const hunksBetween = (sources: Files, changed: Files): Hunk[] =>
  [...changed.keys()].sort().flatMap((file) => hunksInFile(file, sources.get(file) ?? "", changed.get(file) ?? ""));

/** The files that the hunks change, with those hunks applied. */
export function withHunks(sources: Files, hunks: Hunk[]): Files {
  const applied = [...groupBy(hunks, ({ file }) => file)].map(([file, ofFile]) => {
    const lines = linesWithEnds(sources.get(file) ?? "");
    let [text, next] = ["", 0];
    for (const { line, removed, added } of ofFile.toSorted((a, b) => a.line - b.line)) {
      text += lines.slice(next, line - 1).join("") + added.join("");
      next = line - 1 + removed.length;
    }
    return [file, text + lines.slice(next).join("")] as const;
  });
  return new Map(applied);
}

export const overlap = (a: Hunk, b: Hunk): boolean =>
  a.file === b.file &&
  a.line < b.line + Math.max(1, b.removed.length) &&
  b.line < a.line + Math.max(1, a.removed.length);

function patchOf(file: string, before: string, after: string): StructuredPatch {
  const names = [`a/${file}`, `b/${file}`] as const;
  const found = structuredPatch(...names, before, after, "", "", { context: 3, ...BOUND });
  if (found) return found;
  const [removal, insertion] = [structuredPatch(...names, before, ""), structuredPatch(...names, "", after)];
  const [old, now] = [removal.hunks[0], insertion.hunks[0]];
  const lines = [...(old?.lines ?? []), ...(now?.lines ?? [])];
  const whole = { oldStart: 1, oldLines: old?.oldLines ?? 0, newStart: 1, newLines: now?.newLines ?? 0, lines };
  return { ...removal, hunks: [whole] };
}

/** A patch for `git apply`. It has no `diff --git` lines, so its paths are taken from the current folder. */
export const patchBetween = (before: Files, changed: Files): string =>
  [...changed]
    .filter(([file, text]) => text !== before.get(file))
    .map(([file, text]) => patchOf(file, before.get(file) ?? "", text))
    .map((patch) => formatPatch(patch, { includeIndex: false, includeUnderline: false, includeFileHeaders: true }))
    .join("");
