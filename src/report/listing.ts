import type { Finding, Rank } from "../core/finding.js";
import type { Colours } from "./colours.js";
import { visible } from "./visible.js";
import { headline, named } from "./words.js";

export const paintRank = (rank: Rank, colours: Colours): ((text: string) => string) =>
  ({ likely: colours.red, contrived: colours.yellow, intended: colours.dim })[rank];

/** One aligned line for each finding. The hazards tell apart the causes that share a headline. */
export function findingLines(findings: Finding[], colours: Colours, { withTool = false } = {}): string[] {
  const column = (cell: (finding: Finding) => string) => {
    const width = findings.reduce((widest, finding) => Math.max(widest, visible(cell(finding)).length), 0);
    return (finding: Finding) => visible(cell(finding)).padEnd(width);
  };
  const rank = column((finding) => finding.rank);
  const tool = column((finding) => named(finding.tool));
  const rule = column((finding) => finding.rule);
  return findings.map((finding) => {
    const fromModel = finding.source === "model" ? ["from a model's program"] : [];
    const hazards = [...finding.hazards.map(({ id }) => visible(id)), ...fromModel].join(", ");
    return [
      colours.cyan(finding.id),
      paintRank(finding.rank, colours)(rank(finding)),
      ...(withTool ? [tool(finding)] : []),
      colours.bold(rule(finding)),
      visible(headline(finding)) + (hazards ? colours.dim(` (${hazards})`) : ""),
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
