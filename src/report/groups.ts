import { groupBy, unique } from "../core/collections.js";
import { type Finding, RANKS } from "../core/finding.js";

/** One cause across rules. */
export interface Group {
  best: Finding;
  findings: Finding[];
  rules: string[];
}

const isCosmetic = ({ best }: Group) => Number(best.mechanism === "printed-form");

/** Best first. Within a rank, no rule leads a second group before the others have led one, as those are the likeliest repeats. */
export function groupsOf(findings: Finding[]): Group[] {
  const led = new Map<string, number>();
  const turnOf = ({ rule, rank }: Finding) => led.get(`${rule} ${rank}`) ?? 0;
  const groups = [...groupBy(findings, ({ group, rank }) => `${group} ${rank}`).values()].map((members) => {
    const best = members.reduce((leader, other) => (turnOf(other) < turnOf(leader) ? other : leader));
    const turn = turnOf(best);
    led.set(`${best.rule} ${best.rank}`, turn + 1);
    const ordered = unique([best, ...members]);
    return { best, turn, findings: ordered, rules: unique(ordered.map(({ rule }) => rule)) };
  });
  return groups.sort(
    (a, b) =>
      RANKS.indexOf(a.best.rank) - RANKS.indexOf(b.best.rank) || isCosmetic(a) - isCosmetic(b) || a.turn - b.turn,
  );
}
