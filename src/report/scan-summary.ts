import { groupBy, uniqueBy } from "../core/collections.js";
import { LABELS, type LabelledHunk, type ScanReport } from "../core/scan.js";
import { adviceLines } from "./advisory.js";
import type { Colours } from "./colours.js";
import { patchPaths } from "./scan-files.js";
import {
  scanVerdict,
  siteOf,
  skippedLines,
  someOf,
  unreadWords,
  unrunGateLines,
  unverifiedWords,
} from "./scan-words.js";
import { shellCommand } from "./shell.js";
import { visible, visibleLine } from "./visible.js";
import { count } from "./words.js";

const MOST = { reasons: 8, sites: 3 };

const labelTally = (hunks: LabelledHunk[]) =>
  Object.entries(LABELS)
    .map(([label, { words }]) => ({ words, amount: hunks.filter((hunk) => hunk.label === label).length }))
    .filter(({ amount }) => amount > 0)
    .map(({ words, amount }) => `${amount} ${words}`)
    .join(", ");

/** Why fixes are not verified, the commonest reason first. */
function reasonLines(hunks: LabelledHunk[]): string[] {
  // A fix is shown by the hunk that lacks evidence, if one does.
  const telling = hunks.toSorted((a, b) => Number(LABELS[a.label].verifies) - Number(LABELS[b.label].verifies));
  const reasons = [
    ...groupBy(
      uniqueBy(telling, ({ fix }) => fix),
      ({ reason }) => reason,
    ),
  ].sort(([, a], [, b]) => b.length - a.length);
  const rest = reasons.length - MOST.reasons;
  return [
    ...reasons
      .slice(0, MOST.reasons)
      .map(([reason, alike]) => visibleLine(`  ${someOf(alike.map(siteOf), MOST.sites)}: ${reason}`)),
    ...(rest > 0 ? [`  --json has ${count(rest, "more reason")}.`] : []),
  ];
}

/** The closing lines of a scan. */
export function renderScanSummary(report: ScanReport, colours: Colours): string {
  const { stats, findings, setAside, unjudged, hunks, gates = [] } = report;
  const paths = patchPaths(report);
  const [verified, unverified] = [hunks.filter((hunk) => hunk.verified), hunks.filter((hunk) => !hunk.verified)];
  const isWidened = report.choices.some(
    ({ what, from }) => ["Rules", "Fixes", "Against"].includes(what) && /^(--|fixhunt\.yaml)/.test(from),
  );
  const isClean = stats.rules === 0 && !unjudged && !report.skipped;
  const aside = (tests: string[], why: string) =>
    tests.length > 0 && `Set aside ${count(tests.length, "test")} ${why}: ${visible(someOf(tests, 3))}`;
  const used = (isFormatter: boolean) =>
    gates
      .filter(({ role, error }) => !error && (role === "formatter") === isFormatter)
      .map(({ name }) => name)
      .join(", ");
  return [
    colours.bold(visible(`${count(stats.rules, "rule")} with fixes. ${scanVerdict(report)}`)),
    ...findings.flatMap(({ rules, advisory }) =>
      advisory ? [visible(rules.join(" + ")), ...adviceLines(advisory, colours).map((line) => `  ${line}`)] : [],
    ),
    unjudged &&
      colours.yellow(visible(`Left unjudged: ${someOf(unjudged.rules, 20) || "all rules"}. ${unjudged.reason}`)),
    report.unread && colours.yellow(unreadWords(report.unread)),
    ...[...skippedLines(report), ...unrunGateLines(report)].map((line) => colours.yellow(line)),
    isClean && !isWidened && colours.dim("To test more fixes than the project applies, add --unsafe or --rules ALL."),
    aside(setAside.failing, "that failed before any fix"),
    aside(setAside.flaky, "as flaky"),
    paths.verified && `Verified patch (hunks: ${labelTally(verified)}):\n  ${visible(paths.verified)}`,
    paths.verified && used(false) && visible(`  It passes the tests, and adds no problem under: ${used(false)}.`),
    paths.verified && used(true) && visible(`  Its files are formatted with ${used(true)}.`),
    paths.unverified && `Unverified patch, to read before you apply it:\n  ${visible(paths.unverified)}`,
    ...reasonLines(unverified),
    colours.dim(
      `${count(stats.testRuns, "run")} of ${stats.tests > 0 ? count(stats.tests, "test") : "the test command"} in ${Math.round(stats.seconds)} s.`,
    ),
    paths.verified &&
      report.repository.startsWith("/") &&
      colours.dim(`To apply the verified patch: ${shellCommand(["fixhunt", "apply", report.repository])}`),
    !isClean && colours.bold(unverifiedWords(report)),
  ]
    .filter(Boolean)
    .join("\n");
}
