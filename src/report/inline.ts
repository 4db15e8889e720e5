import type { Finding } from "../core/finding.js";
import type { Break } from "../core/scan.js";
import { foldedScript, listing, outcome } from "./blocks.js";
import { codeSpan, fenced, phrase, prose } from "./markdown.js";
import { newestWords } from "./releases.js";
import { errorLines, hunkLines, siteOf } from "./scan-words.js";
import { safetyOf } from "./words.js";

// Markdown for a reader who has no store and no sheets.

const ERROR_LINES = 12;

export const inlineFinding = (finding: Finding, siblings: string[]): string =>
  [
    phrase(finding.summary),
    ...listing(finding),
    ...outcome(finding),
    ...(finding.options ? [`Options: ${codeSpan(finding.options)}`] : []),
    ...(siblings.length > 0 ? [`Same bug in: ${siblings.map(codeSpan).join(", ")}`] : []),
    `${finding.rank}, ${safetyOf(finding)}: ${prose(finding.reason)}${finding.source === "model" ? " The program is model-written." : ""}`,
    ...(finding.advisory?.newest ? [`${prose(newestWords(finding))}.`] : []),
    ...foldedScript(finding),
  ].join("\n\n");

export const inlineBreak = ({ hunks, changes, command, advice }: Break): string =>
  [
    ...hunks.flatMap((hunk) => [codeSpan(siteOf(hunk)), fenced(hunkLines(hunk).join("\n"), "diff")]),
    ...changes
      .slice(0, 1)
      .flatMap((change) => [
        `Under ${codeSpan(command)}, ${codeSpan(change.test)} passed before the fix. After it, it ${change.now}.`,
        ...(change.error ? [fenced(errorLines(change, ERROR_LINES).join("\n"))] : []),
      ]),
    `Put ${codeSpan(advice.config)} in the linter's config, or exempt one site with ${codeSpan(advice.comment)}.`,
  ].join("\n\n");
