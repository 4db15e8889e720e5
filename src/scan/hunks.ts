import { diffArrays, formatPatch, structuredPatch } from "diff";
import { groupBy } from "../core/collections.js";
import type { Hunk } from "../core/scan.js";
import type { Files } from "./sources.js";

export const linesWithEnds = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

function hunksInFile(file: string, before: string, after: string): Hunk[] {
  const hunks: Hunk[] = [];
  let line = 1;
  let open: Hunk | undefined;
  for (const { added, removed, value } of diffArrays(linesWithEnds(before), linesWithEnds(after))) {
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

/** A patch for `git apply`. It has no `diff --git` lines, so its paths are taken from the current folder. */
export const patchBetween = (before: Files, changed: Files): string =>
  [...changed]
    .filter(([file, text]) => text !== before.get(file))
    .map(([file, text]) =>
      structuredPatch(`a/${file}`, `b/${file}`, before.get(file) ?? "", text, "", "", { context: 3 }),
    )
    .map((patch) => formatPatch(patch, { includeIndex: false, includeUnderline: false, includeFileHeaders: true }))
    .join("");
