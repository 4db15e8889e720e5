import { linesOf, visibleLine } from "./visible.js";
import { count } from "./words.js";

/** A line that is safe to print. A remark is ours, and the rest are the user's. */
export interface Line {
  role: "plain" | "differs" | "added" | "removed" | "remark";
  text: string;
}

export const remark = (text: string): Line => ({ role: "remark", text: `[${text}]` });

const MAX_LINES = 12;
const LEAD_LINES = 3;
const MAX_COLUMNS = 200;
const LEAD_COLUMNS = 40;

/** The part of `text` around its first difference from `other`, or its start where there is none. */
export function excerpt(text: string, other = text, maxLines = MAX_LINES): Line[] {
  const lines = linesOf(text);
  const others = linesOf(other);
  // Split with the line feeds, so that a missing last one is a difference too.
  const first = firstDifference(text.split(/(?<=\n)/), other.split(/(?<=\n)/));
  const start = Math.max(lines.length, others.length) > maxLines ? Math.max(0, first - LEAD_LINES) : 0;
  const shown = lines.slice(start, start + maxLines).map((line, offset): Line => {
    const counterpart = others[start + offset];
    return { role: line === counterpart ? "plain" : "differs", text: clip(line, counterpart) };
  });
  const rest = lines.length - start - shown.length;
  return [
    ...(start > 0 ? [remark(count(start, "identical line"))] : []),
    ...shown,
    ...(rest > 0 ? [remark(count(rest, "more line"))] : []),
  ];
}

function clip(line: string, other = line): string {
  const characters = [...line];
  const others = [...other];
  const tooLong = Math.max(characters.length, others.length) > MAX_COLUMNS;
  const start = tooLong ? Math.max(0, firstDifference(characters, others) - LEAD_COLUMNS) : 0;
  const end = start + MAX_COLUMNS;
  return visibleLine(
    (start > 0 ? "…" : "") + characters.slice(start, end).join("") + (end < characters.length ? "…" : ""),
  );
}

/** Zero where the two are equal. */
function firstDifference(a: string[], b: string[]): number {
  const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
  return Math.max(
    0,
    longer.findIndex((item, index) => item !== shorter[index]),
  );
}
