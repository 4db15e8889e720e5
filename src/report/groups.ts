import { groupBy, unique } from "../core/collections.js";
import { bestFirst, type Finding, rulesOf } from "../core/finding.js";

/** The findings that one upstream patch would mend. */
export interface Group {
  best: Finding;
  /** Best first. */
  findings: Finding[];
  rules: string[];
}

/** Of findings that are best first. */
export const groupOf = (findings: Finding[]): Group => ({
  best: findings[0] as Finding,
  findings,
  rules: unique(findings.flatMap(rulesOf)),
});

/** In the order of their best findings. */
export const groupsOf = (findings: Finding[]): Group[] =>
  [...groupBy(findings.toSorted(bestFirst), ({ group }) => group).values()].map(groupOf);

/** The other rules of its linter that have a finding's bug. */
export const siblingRules = (finding: Finding, others: Finding[]): string[] =>
  unique(others.filter(({ group, tool }) => group === finding.group && tool.id === finding.tool.id).flatMap(rulesOf))
    .filter((rule) => !rulesOf(finding).includes(rule))
    .sort();
