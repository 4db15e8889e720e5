import { hunksIn, linesWithEnds } from "../../changes/hunks.js";
import type { Hunk } from "../../core/scan.js";
import { applyEdits, replacement } from "../../language/edit.js";
import type { Report, TextEdit } from "../../linter/project.js";

/** What one diagnostic's fix does to the file as it is, with no other fix applied. */
export interface Diagnostic {
  rule: string;
  pieces: Hunk[];
}

/** The reports of one file that come with their edits. */
export function diagnosticsIn(file: string, text: string, reports: Report[]): Diagnostic[] {
  const starts = [0];
  for (const line of linesWithEnds(text)) starts.push((starts.at(-1) ?? 0) + line.length);
  const lineAt = (offset: number) => {
    let [low, high] = [0, Math.max(0, starts.length - (text.endsWith("\n") ? 1 : 2))];
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  };
  /** Edits that share a line are compared together, on their own lines only. */
  const piecesOf = (edits: TextEdit[]) => {
    const runs: { first: number; last: number; edits: TextEdit[] }[] = [];
    for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
      const [first, last, open] = [lineAt(edit.start), lineAt(edit.end), runs.at(-1)];
      if (!open || open.last < first) runs.push({ first, last, edits: [edit] });
      else Object.assign(open, { last: Math.max(open.last, last), edits: [...open.edits, edit] });
    }
    return runs.flatMap(({ first, last, edits }) => {
      const from = starts[first] ?? 0;
      const lines = text.slice(from, starts[last + 1]);
      const shifted = edits.map((edit) => replacement({ start: edit.start - from, end: edit.end - from }, edit.text));
      return hunksIn(file, lines, applyEdits(lines, shifted)).map((hunk) => ({ ...hunk, line: hunk.line + first }));
    });
  };
  return reports.flatMap(({ rule, edits }) => (edits ? { rule, pieces: piecesOf(edits) } : []));
}
