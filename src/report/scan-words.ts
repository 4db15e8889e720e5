import { groupBy, unique } from "../core/collections.js";
import type { Break, Hunk, LabelledHunk, ScanReport, Site, TestChange, Unread } from "../core/scan.js";
import { linesOf, visibleLine } from "./visible.js";
import { count } from "./words.js";

const HUNK_LINES = 12;

export const siteOf = ({ file, line }: Site): string => `${file}:${line}`;

export const someOf = (items: string[], most: number): string =>
  items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");

export function unreadWords(unread: Unread[]): string {
  const files = unread.map(({ file, error }) => visibleLine(`${file} (${linesOf(error)[0]?.slice(0, 100)})`));
  return `Not checked, as the linter cannot read it: ${someOf(files, 5)}. Mend each, or name it under "exclude" in fixhunt.yaml.`;
}

export function breakHeadline({ rules, labelledSafe, changes, gate }: Break): string {
  const victim = gate ? (gate === "imports" ? "an import" : gate) : changes.length > 1 ? "tests" : "a test";
  return `${rules.join(" + ")}: ${labelledSafe ? "safe" : "unsafe"} ${rules.length > 1 ? "fixes break, only together," : "fix breaks"} ${victim}`;
}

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

export function scanVerdict({ findings, unjudged, stats, choices, skipped }: ScanReport): string {
  const guilty = findings.map(({ rules, standing }) => rules.join(" + ") + (standing ? ` (${standing})` : ""));
  if (guilty.length > 0) return `Breaking: ${unique(guilty).join(", ")}.`;
  if (unjudged) return "No break was confirmed.";
  if (stats.rules > 0) return "No break was found.";
  if (skipped) return "The linter would change only what a scan cannot test.";
  return choices.some(({ from }) => from === "--against")
    ? "No fix differs between the two builds."
    : "There is nothing to fix.";
}

/** How many fixes there are, and how many of them are not in the verified patch. */
export function fixCounts({ hunks }: ScanReport): { fixes: number; unverified: number } {
  const countIn = (some: LabelledHunk[]) => new Set(some.map((hunk) => hunk.fix ?? hunk)).size;
  return { fixes: countIn(hunks), unverified: countIn(hunks.filter(({ verified }) => !verified)) };
}

/** The last line of a scan: all that the linter would do and that is not verified. */
export function unverifiedWords(report: ScanReport): string {
  const { fixes, unverified } = fixCounts(report);
  const { findings, skipped = [], unjudged } = report;
  const leftOut = findings.flatMap(({ gate, leftOut }) => (gate ? [] : leftOut.sites));
  const others = [
    leftOut.length > 0 && `${count(leftOut.length, "site")} of the rules that break tests`,
    skipped.length > 0 && `the fixes in ${count(skipped.length, "skipped file")}`,
    unjudged && "any other fixes of the unjudged rules",
  ].filter(Boolean);
  const besides = others.length > 0 ? `, besides ${others.join(" and ")}` : "";
  if (fixes === 0 && others.length > 0) return `No fix is verified. What stays unverified: ${others.join(" and ")}.`;
  return `${unverified} of ${fixes} ${fixes === 1 ? "fix" : "fixes"} ${unverified === 1 ? "stays" : "stay"} unverified${besides}.`;
}

/** Every one is named, as the owner's own `--fix` will change them. */
export const skippedLines = ({ skipped = [] }: ScanReport): string[] =>
  [...groupBy(skipped, ({ reason }) => reason)].map(([reason, alike]) =>
    visibleLine(`Skipped, though the linter would change it (${reason}): ${alike.map(({ file }) => file).join(", ")}`),
  );

export const unrunGateLines = ({ gates = [] }: ScanReport): string[] =>
  gates.flatMap(({ name, error }) =>
    error ? visibleLine(`Not run: ${name}. ${error.replace(/\s+/g, " ").slice(0, 300)}`) : [],
  );
