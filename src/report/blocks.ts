import type { Finding } from "../core/finding.js";
import { diffLines } from "./diff.js";
import type { Line } from "./excerpt.js";
import { fenced, prose } from "./markdown.js";
import { complaintLines, transcript } from "./outputs.js";
import { reproductionScript } from "./reproduce.js";
import { complainant, fixedText, listingName } from "./words.js";

// The parts of a finding in Markdown, which sheets, forms and summaries share.

export const block = (lines: Line[], language?: string): string =>
  fenced(lines.map(({ text }) => text).join("\n"), language);

/** The program with its fix. */
export const listing = (finding: Finding): string[] => [
  `${prose(listingName(finding))}:`,
  block(diffLines(finding), fixedText(finding) === undefined ? finding.language.id : "diff"),
];

/** What the program did before and after the fix, or what went wrong. */
export function outcome(finding: Finding): string[] {
  const { before, after } = finding;
  if (after) {
    return ["Before the fix:", block(transcript(before, after)), "After the fix:", block(transcript(after, before))];
  }
  return [`With ${prose(complainant(finding))}:`, block(complaintLines(finding))];
}

/** Folded, because the script has to hold the program again. */
export const foldedScript = (finding: Finding): string[] => [
  "<details><summary>Reproduce</summary>",
  "Paste this into `sh` or `bash`. It works in a new temporary folder, with no sandbox.",
  fenced(reproductionScript(finding), "sh"),
  "</details>",
];
