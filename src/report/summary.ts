import { zip } from "../core/collections.js";
import type { Stats } from "../core/event.js";
import { type Finding, unintended } from "../core/finding.js";
import { adviceLines } from "./advisory.js";
import type { Colours } from "./colours.js";
import { findingLines } from "./listing.js";
import { visible } from "./visible.js";
import { count, rankTally } from "./words.js";

export const foldedNotice = (amount: number): string =>
  `${count(amount, "intended change")} not shown; --all shows ${amount === 1 ? "it" : "them"}.`;

interface HuntOutcome {
  /** Best first. */
  findings: Finding[];
  stats: Stats;
  seed: number | null;
  /** What it should have checked, and did not. */
  gaps: string[];
}

/** The closing lines of a hunt. */
export function renderSummary({ findings, stats, seed, gaps }: HuntOutcome, all: boolean, colours: Colours): string {
  const listed = all ? findings : unintended(findings);
  const folded = findings.length - listed.length;
  const nothing = gaps.length > 0 ? visible(`No verdict. ${gaps.join(" ")}`) : "No bugs found.";
  const effort = `Compared ${count(stats.compared, "program")} in ${stats.seconds.toFixed(1)} s`;
  return [
    colours.bold(listed.length > 0 ? `${count(listed.length, "finding")}: ${rankTally(listed)}` : nothing),
    ...zip(listed, findingLines(listed, colours)).flatMap(([{ advisory }, line]) => [
      `  ${line}`,
      ...adviceLines(advisory, colours).map((advice) => `      ${advice}`),
    ]),
    ...(folded > 0 ? [foldedNotice(folded)] : []),
    colours.dim(seed === null ? `${effort}.` : `${effort} (--seed ${seed}).`),
    ...(listed.some(({ rank }) => rank === "contrived") && !all
      ? [colours.dim("`fixhunt show <id>` shows any of them in full.")]
      : []),
  ].join("\n");
}
