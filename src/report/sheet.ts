import type { Finding } from "../core/finding.js";
import { adviceBlocks } from "./advisory.js";
import { foldedScript, listing, outcome } from "./blocks.js";
import { codeSpan, link, phrase, prose } from "./markdown.js";
import { playgroundLink } from "./playground.js";
import { historyWords, newestWords } from "./releases.js";
import { fixedText, headline, hidesCharacters, named, originOf } from "./words.js";

export const inputName = ({ extension }: Finding): string => `input.${extension}`;

/** The files beside a sheet, by name. One that this finding has nothing for is undefined. */
export const fixturesOf = (finding: Finding): Record<string, string | undefined> => ({
  [inputName(finding)]: finding.program,
  [`fixed.${finding.extension}`]: fixedText(finding),
  "expected.stdout": finding.before.stdout || undefined,
});

/** The evidence for one finding, in Markdown: facts for a person to write a report from. */
export function renderSheet(finding: Finding, fixhuntVersion: string, siblings: string[] = []): string {
  const blocks = [
    `# ${phrase(headline(finding))}`,
    phrase(finding.summary),
    ...listing(finding),
    ...outcome(finding),
    ...legend(finding),
    facts(finding, fixhuntVersion, siblings),
    ...foldedScript(finding),
    `${codeSpan(`fixhunt report ${finding.id}`)} fills in the project's issue form, and gives a test in its format.`,
    ...adviceBlocks(finding.id, finding.advisory),
  ];
  return `${blocks.join("\n\n")}\n`;
}

const legend = (finding: Finding) =>
  hidesCharacters(finding)
    ? ["Each ⟨…⟩ stands for one invisible character. The commands and files below hold the real bytes."]
    : [];

function facts(finding: Finding, fixhuntVersion: string, siblings: string[]): string {
  const { tool, language, rule, docsUrl, message, options, typeError } = finding;
  const versions = [tool, language, { id: "fixhunt", version: fixhuntVersion }];
  const history = finding.advisory?.history && historyWords(finding.advisory.history);
  const playground = playgroundLink(finding);
  const files = Object.entries(fixturesOf(finding)).filter(([, text]) => text !== undefined);
  const rows = {
    Rule: (docsUrl ? link(rule, docsUrl) : prose(rule)) + (message ? `: ${codeSpan(message)}` : ""),
    Options: options && codeSpan(options),
    "Same bug in": siblings.map(codeSpan).join(", "),
    Playground: playground && link("open the program", playground),
    Versions: prose(versions.map(named).join(", ")),
    "Newest release": prose(newestWords(finding)),
    "Brought by": history && prose(history.brought),
    Mended: history && prose(history.mended),
    "Labelled safe": finding.labelledSafe ? "yes" : "no",
    "Needs preview": finding.needsPreview ? "yes" : "no",
    "Type error in the original": typeError && codeSpan(typeError),
    Rank: `${finding.rank}. ${prose(finding.reason)}`,
    "Found by": originOf(finding) + (finding.source === "model" ? ". The program is model-written." : ""),
    Files: files.map(([name]) => link(name, name)).join(", "),
    Finding: codeSpan(finding.id),
  };
  return Object.entries(rows)
    .flatMap(([name, value]) => (value ? `- **${name}:** ${value}` : []))
    .join("\n");
}
