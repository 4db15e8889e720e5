import { visible } from "../report/visible.js";

/** Rows as aligned lines that are safe for a terminal. A column that is empty throughout takes no room. */
export function alignedLines(rows: string[][]): string {
  const shown = rows.map((row) => row.map(visible));
  const widths = (shown[0] ?? []).map((_, column) => Math.max(...shown.map((row) => row[column]?.length ?? 0)));
  const lineOf = (row: string[]) => row.flatMap((cell, column) => cell.padEnd(widths[column] ?? 0) || []).join("  ");
  return shown.map((row) => `${lineOf(row).trimEnd()}\n`).join("");
}
