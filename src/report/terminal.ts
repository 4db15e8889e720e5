import type { Finding } from "../core/finding.js";
import { adviceLines } from "./advisory.js";
import type { Colours } from "./colours.js";
import { diffLines } from "./diff.js";
import type { Line } from "./excerpt.js";
import { sheetPath } from "./json.js";
import { paintRank } from "./listing.js";
import { complaintLines, transcript } from "./outputs.js";
import { visible } from "./visible.js";
import { headline, listingName, named, originOf, safetyOf } from "./words.js";

/** A finding in full: what happened, the diff, both outputs, and where the evidence is. */
export function renderFinding(finding: Finding, colours: Colours, siblings: string[] = []): string {
  const { summary, rank, reason, tool, before, after, needsPreview } = finding;
  const paints = {
    plain: String,
    differs: colours.bold,
    added: colours.green,
    removed: colours.red,
    remark: colours.yellow,
  };
  const paint = ({ role, text }: Line) => paints[role](text);
  const panel = (label: string, lines: Line[]) =>
    lines.map((line, index) => `${(index === 0 ? label : "").padEnd(6)} ${colours.dim("│")} ${paint(line)}`);

  const body = [
    visible(summary),
    "",
    ...(finding.attempted === undefined ? [] : [colours.dim(`${visible(listingName(finding))}:`)]),
    ...diffLines(finding).map(paint),
    "",
    ...(after
      ? [...panel("before", transcript(before, after)), ...panel("after", transcript(after, before))]
      : panel("error", complaintLines(finding))),
    "",
    `${paintRank(rank, colours)(rank)}: ${visible(reason)}`,
    ...(siblings.length > 0 ? [`${colours.dim("Same bug in:")} ${visible(siblings.join(", "))}`] : []),
    ...(finding.source === "model" ? [colours.dim(`Found by ${originOf(finding)}.`)] : []),
    ...adviceLines(finding.advisory, colours),
    `${colours.cyan(finding.id)}  ${colours.dim(visible(sheetPath(finding)))}`,
  ];
  const where = `(${named(tool)}, ${safetyOf(finding)}${needsPreview ? ", preview" : ""})`;
  return [
    `${colours.bold(visible(headline(finding)))} ${colours.dim(visible(where))}`,
    ...body.map((line) => `  ${line}`.trimEnd()),
  ].join("\n");
}
