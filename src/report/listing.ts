import type { Finding, Rank } from "../core/finding.js";
import type { Colours } from "./colours.js";
import { visible } from "./visible.js";
import { named, ruleNames, safetyOf } from "./words.js";

export const paintRank = (rank: Rank, colours: Colours): ((text: string) => string) =>
  ({ likely: colours.red, contrived: colours.yellow, intended: colours.dim })[rank];

/** One aligned line for each finding. */
export function findingLines(findings: Finding[], colours: Colours, { withTool = false } = {}): string[] {
  const column = (cell: (finding: Finding) => string) => {
    const width = findings.reduce((widest, finding) => Math.max(widest, visible(cell(finding)).length), 0);
    return (finding: Finding) => visible(cell(finding)).padEnd(width);
  };
  const rank = column((finding) => finding.rank);
  const tool = column((finding) => named(finding.tool));
  const rule = column(ruleNames);
  return findings.map((finding) => {
    const remarks = [
      ...(finding.labelledSafe ? [] : [safetyOf(finding)]),
      ...(finding.source === "model" ? ["from a model's program"] : []),
    ];
    return [
      colours.cyan(finding.id),
      paintRank(finding.rank, colours)(rank(finding)),
      ...(withTool ? [tool(finding)] : []),
      colours.bold(rule(finding)),
      visible(finding.title) + (remarks.length > 0 ? colours.dim(` (${remarks.join(", ")})`) : ""),
      ...(finding.standing ? [(finding.standing === "new" ? colours.red : colours.dim)(`[${finding.standing}]`)] : []),
      ...(finding.advisory?.newest?.hasBug === false
        ? [colours.green(visible(`[gone in ${finding.advisory.newest.version}]`))]
        : []),
      ...(finding.status
        ? [colours.green(visible(`[${finding.status.state}] ${finding.status.link ?? ""}`.trim()))]
        : []),
    ].join("  ");
  });
}
