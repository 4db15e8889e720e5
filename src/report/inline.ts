import type { Finding } from "../core/finding.js";
import type { Break } from "../core/scan.js";
import { diffLines } from "./diff.js";
import { codeSpan, fenced, prose } from "./markdown.js";
import { newestWords } from "./releases.js";
import { reproductionScript } from "./reproduce.js";
import { errorLines, hunkLines, siteOf } from "./scan-words.js";
import { block, outcome } from "./sheet.js";

// Markdown for a reader who has no store and no sheets.

const ERROR_LINES = 12;

export const inlineFinding = (finding: Finding): string =>
  [
    `${finding.rank}: ${prose(finding.reason)}${finding.source === "model" ? " The program is model-written." : ""}`,
    ...(finding.options ? [`Options: ${codeSpan(finding.options)}`] : []),
    block(diffLines(finding), "diff"),
    ...outcome(finding),
    ...(finding.advisory?.newest ? [`${prose(newestWords(finding))}.`] : []),
    "<details><summary>Reproduce</summary>",
    fenced(reproductionScript(finding), "sh"),
    "</details>",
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
