import { type Finding, type Standing, unintended } from "../core/finding.js";
import type { RunSummary } from "../core/run.js";
import type { Colours } from "./colours.js";
import { findingLines } from "./listing.js";
import { visible } from "./visible.js";
import { named } from "./words.js";

export const STANDING_WORDS: Record<Standing, string> = {
  new: "new",
  fixed: "fixed",
  still: "still there",
  accepted: "accepted",
  unjudged: "not judged on the other build",
};

/** A run's bugs by standing, in the order of `STANDING_WORDS`. Empty where it was compared with nothing. */
function byStanding({ findings, fixed, against }: RunSummary): [Standing, Finding[]][] {
  const bugs = unintended([...findings, ...fixed]);
  const groups = (Object.keys(STANDING_WORDS) as Standing[]).map((it): [Standing, Finding[]] => [
    it,
    bugs.filter(({ standing }) => standing === it),
  ]);
  if (!against && groups.every(([, members]) => members.length === 0)) return [];
  const always: Standing[] = against ? ["new", "fixed", "still"] : ["new"];
  return groups.filter(([standing, members]) => members.length > 0 || always.includes(standing));
}

/** The closing lines of a run with `--against` or `--baseline`. */
export function renderStandings(run: RunSummary, colours: Colours): string {
  const groups = byStanding(run);
  if (groups.length === 0) return "";
  const tally = groups.map(([standing, { length }]) => `${length} ${STANDING_WORDS[standing]}`).join(", ");
  const news = groups.flatMap(([standing, members]) =>
    standing === "still" || standing === "accepted" ? [] : members,
  );
  const heading = colours.bold(visible(`Against ${run.against ? named(run.against) : "the baseline"}: ${tally}.`));
  return `\n${[heading, ...findingLines(news, colours)].join("\n  ")}\n`;
}
