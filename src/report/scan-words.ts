import type { Break, Hunk, ScanReport, Site, TestChange, Unread } from "../core/scan.js";
import { linesOf, visibleLine } from "./visible.js";
import { count } from "./words.js";

const HUNK_LINES = 12;

export const LABEL_WORDS = {
  "same-tree": "same syntax tree",
  executed: "executed with no difference",
  "never-executed": "never executed",
  unknown: "unknown",
};

export const siteOf = ({ file, line }: Site): string => `${file}:${line}`;

export const someOf = (items: string[], most: number): string =>
  items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");

export function unreadWords(unread: Unread[]): string {
  const files = unread.map(({ file, error }) => visibleLine(`${file} (${linesOf(error)[0]?.slice(0, 100)})`));
  return `Not checked, as the linter cannot read it: ${someOf(files, 5)}. Mend each, or name it under "exclude" in fixhunt.yaml.`;
}

export const breakHeadline = ({ rules, labelledSafe, changes }: Break): string =>
  `${rules.join(" + ")}: ${labelledSafe ? "safe" : "unsafe"} ${rules.length > 1 ? "fixes break, only together," : "fix breaks"} ${changes.length > 1 ? "tests" : "a test"}`;

const withoutTabs = (line: string) => line.replace(/^\s+/, (indent) => indent.replaceAll("\t", "    "));

export const errorLines = ({ error }: TestChange, most: number) =>
  linesOf(error)
    .filter((line) => line.trim())
    .slice(0, most)
    .map((line) => visibleLine(withoutTabs(line).slice(0, 200)));

export function hunkLines({ removed, added }: Hunk): string[] {
  // An indent's tabs are spelled out only where white space is all that changes.
  const inkOf = (lines: string[]) => lines.join("").replace(/\s/g, "");
  const shown = inkOf(removed) === inkOf(added) ? String : withoutTabs;
  const marked = (mark: string, lines: string[]) => [
    ...lines.slice(0, HUNK_LINES).map((line) => `${mark} ${visibleLine(shown(line.replace(/\r?\n$/, "")))}`),
    ...(lines.length > HUNK_LINES ? [`${mark} [${count(lines.length - HUNK_LINES, "more line")}]`] : []),
  ];
  return [...marked("-", removed), ...marked("+", added)];
}

export function scanVerdict({ findings, unjudged, stats, choices }: ScanReport): string {
  const guilty = findings.map(({ rules, standing }) => rules.join(" + ") + (standing ? ` (${standing})` : ""));
  if (guilty.length > 0) return `Breaking: ${guilty.join(", ")}.`;
  if (unjudged) return "No break was confirmed.";
  if (stats.rules > 0) return "No fix breaks a test.";
  return choices.some(({ from }) => from === "--against")
    ? "No fix differs between the two builds."
    : "There is nothing to fix.";
}
