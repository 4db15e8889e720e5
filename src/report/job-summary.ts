import { type Finding, isIntended } from "../core/finding.js";
import type { RunSummary } from "../core/run.js";
import { type Break, isBreak } from "../core/scan.js";
import { type Ending, gapsOf } from "./gaps.js";
import { siblingRules } from "./groups.js";
import { inlineBreak, inlineFinding } from "./inline.js";
import { codeSpan, fenced, phrase, prose } from "./markdown.js";
import { obstructed } from "./obstacles.js";
import { breakHeadline, scanVerdict, skippedLines, someOf, unrunGateLines, unverifiedWords } from "./scan-words.js";
import { STANDING_WORDS } from "./standings.js";
import { linesOf, visible } from "./visible.js";
import { count, headline, named } from "./words.js";

/** GitHub drops a step's whole summary if it is larger. */
export const MAX_SUMMARY_BYTES = 2 ** 20;
const CLOSING_BYTES = 200;
const MAX_RULES = 30;

/** In the order shown. `found` is for a run that was compared with nothing. */
const SECTIONS = {
  new: STANDING_WORDS.new,
  found: "found",
  unjudged: STANDING_WORDS.unjudged,
  fixed: STANDING_WORDS.fixed,
  still: STANDING_WORDS.still,
  accepted: STANDING_WORDS.accepted,
  dismissed: "dismissed",
};

const sectionOf = (found: Finding | Break) =>
  !isBreak(found) && found.status?.state === "dismissed" ? "dismissed" : (found.standing ?? "found");

function entry(found: Finding | Break, all: Finding[]): string {
  const title = isBreak(found) ? prose(breakHeadline(found)) : phrase(headline(found));
  const body = isBreak(found) ? inlineBreak(found) : inlineFinding(found, siblingRules(found, all));
  return `### ${title} (${SECTIONS[sectionOf(found)]})\n\n${body}`;
}

const plainText = (lines: string[]) => fenced(lines.flatMap(linesOf).map(visible).join("\n"));

function scope({ started, against, report, stats, judged }: RunSummary, { command, exitCode }: Ending): string {
  const seed = started?.seed ?? null;
  return [
    codeSpan(`fixhunt ${command}`) +
      (started ? ` on ${prose(named(started.tool))}` : "") +
      (against ? ` against ${prose(named(against))}` : "") +
      ` exited with ${exitCode}.`,
    stats.compared > 0 && `${count(stats.compared, "program")} compared${seed === null ? "" : `, with seed ${seed}`}.`,
    judged?.verdict === "same" && codeSpan(judged.detail),
    report && prose(`${count(report.stats.rules, "rule")} with fixes. ${scanVerdict(report)}`),
    report && (report.hunks.length > 0 || report.skipped) && prose(unverifiedWords(report)),
    ...(report ? [...skippedLines(report), ...unrunGateLines(report)].map(prose) : []),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A run as Markdown for a CI job's page, in at most `room` bytes. Blocks are left out whole, never cut. */
export function renderJobSummary(run: RunSummary, ending: Ending, room = MAX_SUMMARY_BYTES): string {
  // `check` fails on an intended change too, so there it must be shown.
  const isShown = (finding: Finding) => ending.command === "check" || !isIntended(finding);
  const all = [...run.breaks, ...[...run.findings, ...run.fixed].filter(isShown)];
  const intended = run.findings.filter((finding) => !isShown(finding));
  const sections = Object.entries(SECTIONS)
    .map(([name, words]) => ({ name, words, members: all.filter((found) => sectionOf(found) === name) }))
    .filter(({ members }) => members.length > 0);
  const gaps = gapsOf(run, ending);
  const unexercised = obstructed(run.outcomes.filter(({ obstacle }) => obstacle !== "failed"));
  const skipped = unexercised.flatMap(([, rules]) => rules).length;
  const hasNews = sections.some(({ name }) => name === "new" || name === "found");
  const verdict = [
    !hasNews && gaps.length === 0 && (all.length > 0 || run.against ? "nothing new" : "nothing found"),
    ...sections.map(({ words, members }) => `${members.length} ${words}`),
    gaps.length > 0 && "the check is incomplete",
    skipped > 0 && `${count(skipped, "rule")} not exercised`,
  ];
  const blocks = [
    `## fixhunt: ${verdict.filter(Boolean).join(", ")}`,
    scope(run, ending),
    gaps.length > 0 && `**Not checked, so bugs may be missing:**\n\n${plainText(gaps)}`,
    ...sections.flatMap(({ members }) => members.map((found) => entry(found, run.findings))),
    intended.length > 0 && `Not shown: ${count(intended.length, "change")} that a rule intends.`,
    skipped > 0 &&
      `### Rules not exercised\n\n${plainText(unexercised.map(([why, rules]) => `${someOf(rules, MAX_RULES)}: ${why}`))}`,
  ].flatMap((block) => (block ? [`\n${block}\n`] : []));
  return within(blocks, room);
}

function within(blocks: string[], room: number): string {
  let left = room - CLOSING_BYTES;
  const kept = blocks.filter((block) => {
    const size = Buffer.byteLength(block);
    if (size > left) return false;
    left -= size;
    return true;
  });
  const dropped = blocks.length - kept.length;
  if (dropped === 0 || room < CLOSING_BYTES) return kept.join("");
  return `${kept.join("")}\n**fixhunt left out ${count(dropped, "section")} for lack of room.** \`--sarif\` and \`--json\` hold every finding.\n`;
}
