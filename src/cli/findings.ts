import { toolFilter } from "../core/filter.js";
import { isIntended } from "../core/finding.js";
import { withStore } from "../jobs/store.js";
import { coloursFor } from "../report/colours.js";
import { findingJson, jsonDocument } from "../report/json.js";
import { findingLines } from "../report/listing.js";
import { foldedNotice } from "../report/summary.js";
import { bankedFindings } from "../triage/bank.js";

export interface FindingsOptions {
  /** `id` or `id@version`. */
  tool?: string;
  rule?: string;
  rank?: string;
  /** List intended changes too. */
  all?: boolean;
  bank?: boolean;
  json?: boolean;
}

/** `fixhunt findings`: lists stored findings, best first. */
export async function findings(options: FindingsOptions): Promise<number> {
  const filter = { ...toolFilter(options.tool), rule: options.rule, rank: options.rank };
  const matching = options.bank ? bankedFindings(filter) : await withStore((store) => store.findings(filter));
  const listed = matching.filter((finding) => options.all || filter.rank || !isIntended(finding));
  const folded = matching.length - listed.length;
  if (options.json) {
    process.stdout.write(jsonDocument({ findings: listed.map(findingJson), folded }));
    return 0;
  }
  const lines = findingLines(listed, coloursFor(process.stdout), { withTool: true });
  if (folded > 0) lines.push(foldedNotice(folded));
  if (matching.length === 0) {
    lines.push(
      Object.values(filter).some(Boolean)
        ? "No stored finding matches. `fixhunt findings --all` lists them all."
        : "No findings yet. Run `fixhunt hunt <rule>` to look for some, or see those that ship: `fixhunt findings --bank`.",
    );
  }
  process.stdout.write(`${lines.join("\n")}\n`);
  return 0;
}
