import type { Finding } from "../core/finding.js";
import { adviceBlocks } from "./advisory.js";
import { diffLines } from "./diff.js";
import type { Line } from "./excerpt.js";
import { codeSpan, fenced, link, prose } from "./markdown.js";
import { complaintLines, transcript } from "./outputs.js";
import { historyWords, newestWords } from "./releases.js";
import { reproductionScript } from "./reproduce.js";
import { linesOf, visibleLine } from "./visible.js";
import { complainant, headline, hidesCharacters, named, originOf } from "./words.js";

/** The names of the files that are saved beside a sheet. */
export const fixtureNames = ({ extension }: Finding) => ({
  input: `input.${extension}`,
  fixed: `fixed.${extension}`,
  expected: "expected.stdout",
});

/** The evidence for one finding, in Markdown: facts for a person to write a report from. */
export function renderSheet(finding: Finding, fixhuntVersion: string): string {
  const blocks = [
    `# ${prose(`${finding.rule}: ${headline(finding)}`)}`,
    ...outcome(finding),
    finding.fixed === null ? "## The program" : "## The fix",
    block(diffLines(finding), finding.fixed === null ? finding.language.id : "diff"),
    ...legend(finding),
    facts(finding, fixhuntVersion),
    "## Reproduce",
    "Paste this into `sh` or `bash`. It works in a new temporary folder, with no sandbox.",
    fenced(reproductionScript(finding), "sh"),
    "## Regression fixture",
    ...fixture(finding),
    `${codeSpan(`fixhunt report ${finding.id}`)} fills in the project's issue form, and gives this in its test format.`,
    ...adviceBlocks(finding.id, finding.advisory),
  ];
  return `${blocks.join("\n\n")}\n`;
}

export const block = (lines: Line[], language?: string) => fenced(lines.map(({ text }) => text).join("\n"), language);

/** What the program did before and after the fix, or what went wrong. */
export function outcome(finding: Finding): string[] {
  const { before, after } = finding;
  if (after) {
    return ["Before the fix:", block(transcript(before, after)), "After the fix:", block(transcript(after, before))];
  }
  return [`With ${prose(complainant(finding))}:`, block(complaintLines(finding))];
}

const legend = (finding: Finding) =>
  hidesCharacters(finding)
    ? ["Each ⟨…⟩ stands for one invisible character. The commands and files below hold the real bytes."]
    : [];

function facts(finding: Finding, fixhuntVersion: string): string {
  const { tool, language, rule, docsUrl, message, hazards } = finding;
  const versions = [tool, language, { id: "fixhunt", version: fixhuntVersion }];
  const history = finding.advisory?.history && historyWords(finding.advisory.history);
  const rows = {
    Rule: (docsUrl ? link(rule, docsUrl) : prose(rule)) + (message ? `: ${codeSpan(message)}` : ""),
    ...(finding.options ? { Options: codeSpan(finding.options) } : {}),
    Versions: prose(versions.map(named).join(", ")),
    "Newest release": prose(newestWords(finding)),
    ...(history ? { "Brought by": prose(history.brought), Mended: prose(history.mended) } : {}),
    "Labelled safe": finding.labelledSafe ? "yes" : "no",
    "Needs preview": finding.needsPreview ? "yes" : "no",
    Rank: `${finding.rank}. ${prose(finding.reason)}`,
    Hazards: hazards.map(({ id, about }) => `\n  - ${codeSpan(id)}: ${prose(about)}`).join("") || "none",
    "Found by": originOf(finding) + (finding.source === "model" ? ". The program is model-written." : ""),
    Finding: codeSpan(finding.id),
  };
  return Object.entries(rows)
    .map(([name, value]) => `- **${name}:**${value.startsWith("\n") ? "" : " "}${value}`)
    .join("\n");
}

function fixture(finding: Finding): string[] {
  const { program, before, after, language } = finding;
  const names = fixtureNames(finding);
  return [
    `Input, saved as ${link(names.input, names.input)}:`,
    fenced(linesOf(program).map(visibleLine).join("\n"), language.id),
    `A correct fix leaves it alone or keeps this behaviour (stdout is in ${link(names.expected, names.expected)}):`,
    block(transcript(before, after ?? before)),
  ];
}
