import { relative } from "node:path";
import { groupBy } from "../core/collections.js";
import type { RuleOutcome, Stats } from "../core/event.js";
import { type Finding, isIntended, RANKS, unintended, type Versioned } from "../core/finding.js";
import { listing, outcome } from "./blocks.js";
import type { Colours } from "./colours.js";
import { type Group, groupsOf } from "./groups.js";
import { sheetPath } from "./json.js";
import { findingLines } from "./listing.js";
import { codeSpan, link, phrase, prose } from "./markdown.js";
import { obstructed } from "./obstacles.js";
import { visible } from "./visible.js";
import { count, headline, named } from "./words.js";

export interface SweepResult {
  tool: Versioned;
  /** Best first. */
  findings: Finding[];
  planned: string[];
  outcomes: RuleOutcome[];
  stats: Stats;
}

const GROUPS_ON_SCREEN = 20;
const RULES_ON_SCREEN = 12;

function tally({ findings, planned, outcomes, stats }: SweepResult): string[] {
  const buggy = new Set(unintended(findings).map(({ rule }) => rule));
  const exercised = outcomes.filter(({ obstacle }) => !obstacle);
  const groups = groupsOf(findings);
  const ranks = RANKS.map((rank) => `${groups.filter(({ best }) => best.rank === rank).length} ${rank}`);
  const unreached = planned.length - outcomes.length;
  return [
    `${count(planned.length, "rule")}: ${buggy.size} with bugs, ${exercised.filter(({ rule }) => !buggy.has(rule)).length} with none found, ` +
      `${outcomes.length - exercised.length} not exercised${unreached > 0 ? `, ${unreached} not finished` : ""}.`,
    `${count(findings.length, "finding")} in ${count(groups.length, "group")}: ${ranks.join(", ")}.`,
    `Compared ${count(stats.compared, "program")} in ${Math.round(stats.seconds)} s.`,
  ];
}

/** The closing lines of a sweep. */
export function renderSweepSummary(result: SweepResult, reportPath: string, colours: Colours): string {
  const top = groupsOf(result.findings)
    .filter(({ best }) => !isIntended(best))
    .slice(0, GROUPS_ON_SCREEN);
  const lines = findingLines(
    top.map(({ best }) => best),
    colours,
  );
  const others = ({ rules }: Group) =>
    rules.length > 1 ? colours.dim(` and ${count(rules.length - 1, "more rule")}`) : "";
  const some = (rules: string[]) =>
    rules.slice(0, RULES_ON_SCREEN).join(", ") + (rules.length > RULES_ON_SCREEN ? ", …" : "");
  return [
    ...top.map((group, index) => `${String(index + 1).padStart(3)}  ${lines[index]}${others(group)}`),
    ...obstructed(result.outcomes).map(
      ([reason, rules]) =>
        `\n${count(rules.length, "rule")} not exercised. ${visible(reason)}\n  ${colours.dim(visible(some(rules)))}`,
    ),
    "",
    ...tally(result).map(colours.bold),
    `The whole report: ${visible(reportPath)}`,
  ].join("\n");
}

function entry({ best, findings, rules }: Group, place: number, folder: string): string[] {
  return [
    `### ${place}. ${phrase(headline(best))}`,
    phrase(best.summary) + (best.rank === "likely" ? "" : ` ${prose(best.reason)}`),
    ...listing(best),
    ...outcome(best),
    `Evidence for ${count(rules.length, "rule")}: ${findings.map((finding) => link(finding.rule, relative(folder, sheetPath(finding)))).join(", ")}`,
  ];
}

/** The ranked report, in Markdown, for a file in `folder`. */
export function renderSweepReport(result: SweepResult, folder: string): string {
  const groups = groupsOf(result.findings);
  const ranked = [...groupBy(groups, ({ best }) => best.rank)].flatMap(([rank, ofRank]) => [
    `## Ranked ${rank}`,
    ...ofRank.flatMap((group) => entry(group, groups.indexOf(group) + 1, folder)),
  ]);
  const missed = obstructed(result.outcomes).flatMap(([reason, rules]) => [
    prose(reason),
    rules.map(codeSpan).join(", "),
  ]);
  const blocks = [
    `# Sweep of ${prose(named(result.tool))}`,
    tally(result).join("\n"),
    ...ranked,
    ...(missed.length > 0 ? ["## Not exercised", ...missed] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
