import type { Finding } from "../core/finding.js";
import { adviceLines } from "./advisory.js";
import type { Colours } from "./colours.js";
import { diffLines } from "./diff.js";
import type { Line } from "./excerpt.js";
import { sheetPath } from "./json.js";
import { paintRank } from "./listing.js";
import { complaintLines, transcript } from "./outputs.js";
import { visible } from "./visible.js";
import { headline, named, originOf } from "./words.js";

/** A finding in full: what happened, the diff, both outputs, and where the evidence is. */
export function renderFinding(finding: Finding, colours: Colours): string {
  const { rule, rank, reason, tool, before, after, needsPreview } = finding;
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
    `${paintRank(rank, colours)(rank)}: ${visible(reason)}`,
    "",
    ...diffLines(finding).map(paint),
    "",
    ...(after
      ? [...panel("before", transcript(before, after)), ...panel("after", transcript(after, before))]
      : panel("error", complaintLines(finding))),
    "",
    ...(finding.source === "model" ? [colours.dim(`Found by ${originOf(finding)}.`)] : []),
    ...adviceLines(finding.advisory, colours),
    `${colours.cyan(finding.id)}  ${colours.dim(visible(sheetPath(finding)))}`,
  ];
  const where = `(${named(tool)}${needsPreview ? ", preview" : ""})`;
  return [
    `${colours.bold(visible(`${rule}: ${headline(finding)}`))} ${colours.dim(visible(where))}`,
    ...body.map((line) => `  ${line}`.trimEnd()),
  ].join("\n");
}
