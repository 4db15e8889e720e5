import { formatPatch, parsePatch, type StructuredPatch, structuredPatch } from "diff";
import { BOUND, type Files } from "./hunks.js";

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

export const filesIn = (patch: string): string[] =>
  parsePatch(patch).flatMap(({ newFileName }) => newFileName?.replace(/^b\//, "") ?? []);
