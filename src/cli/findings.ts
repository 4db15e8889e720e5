import { SetupError } from "../core/errors.js";
import { RANKS, type Rank } from "../core/finding.js";
import { coloursFor } from "../report/colours.js";
import { findingJson, jsonDocument } from "../report/json.js";
import { findingLines } from "../report/listing.js";
import { foldedNotice } from "../report/summary.js";
import { visible } from "../report/visible.js";
import { type FindingFilter, withStore } from "../store/store.js";

export interface FindingsOptions {
  /** `id` or `id@version`. */
  tool?: string;
  rule?: string;
  rank?: string;
  /** List intended changes too. */
  all?: boolean;
  json?: boolean;
}

/** `fixhunt findings`: lists stored findings, best first. */
export async function findings(options: FindingsOptions): Promise<number> {
  const filter = filterFrom(options);
  const matching = await withStore((store) => store.findings(filter));
  const listed = matching.filter(({ rank }) => options.all || filter.rank || rank !== "intended");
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
        : "No findings yet. Run `fixhunt hunt <rule>` to look for some.",
    );
  }
  process.stdout.write(`${lines.join("\n")}\n`);
  return 0;
}

function filterFrom({ tool, rule, rank }: FindingsOptions): FindingFilter {
  const [id, toolVersion] = tool?.split("@") ?? [];
  return { tool: id, toolVersion, rule, rank: rank === undefined ? undefined : parseRank(rank) };
}

function parseRank(text: string): Rank {
  const rank = RANKS.find((known) => known === text.toLowerCase());
  if (!rank) throw new SetupError(`Unknown rank "${visible(text)}". The ranks are ${RANKS.join(", ")}.`);
  return rank;
}
