import { type Break, type Choice, LABELS, type ScanReport, type TestChange } from "../core/scan.js";
import { adviceBlocks, adviceLines } from "./advisory.js";
import type { Colours } from "./colours.js";
import { sheetPath } from "./json.js";
import { codeSpan, fenced, link, prose } from "./markdown.js";
import { patchPaths } from "./scan-files.js";
import {
  breakHeadline,
  errorLines,
  hunkLines,
  LABEL_WORDS,
  scanVerdict,
  siteOf,
  someOf,
  unreadWords,
} from "./scan-words.js";
import { shellCommand } from "./shell.js";
import { linesOf, visible, visibleLine } from "./visible.js";
import { count, named } from "./words.js";

const ERROR_LINES = { terminal: 4, sheet: 30 };
const SITES_ON_SCREEN = 4;

export function renderChoices(choices: Choice[], colours: Colours): string {
  const width = Math.max(...choices.map(({ what }) => what.length));
  return choices
    .map(
      ({ what, value, from }) =>
        `  ${what.padEnd(width)}  ${visible(value)}${from ? colours.dim(` (${visible(from)})`) : ""}`,
    )
    .join("\n");
}

export function renderBreak(broken: Break, colours: Colours): string {
  const { hunks, changes, leftOut, advice } = broken;
  const paint = (line: string) => (line.startsWith("-") ? colours.red(line) : colours.green(line));
  const [witness] = changes as [TestChange];
  const body = [
    ...hunks.flatMap((hunk) => [colours.cyan(visible(siteOf(hunk))), ...hunkLines(hunk).map(paint)]),
    "",
    `${colours.bold(visible(witness.test))} ${witness.now}${changes.length > 1 ? ", among others" : ""}`,
    ...errorLines(witness, ERROR_LINES.terminal).map((line) => `${colours.dim("│")} ${line}`),
    "",
    visible(`Left unfixed: ${leftOut.rule} at ${someOf(leftOut.sites.map(siteOf), SITES_ON_SCREEN)}`),
    `In the config: ${visible(advice.config)}`,
    `Or at the site: ${visible(advice.comment)}`,
    ...adviceLines(broken.advisory, colours),
    `${colours.cyan(broken.id)}  ${colours.dim(visible(sheetPath(broken)))}`,
  ];
  return [colours.bold(visible(breakHeadline(broken))), ...body.map((line) => `  ${line}`.trimEnd())].join("\n");
}

export function renderBreakSheet(
  broken: Break,
  patchPath = sheetPath(broken).replace(/evidence\.md$/, "break.patch"),
): string {
  const { hunks, changes, leftOut, advice, tool, command } = broken;
  const [witness, ...others] = changes as [TestChange, ...TestChange[]];
  const blocks = [
    `# ${prose(breakHeadline(broken))}`,
    `${codeSpan(witness.test)} passed before the fix. After it, it ${witness.now}.`,
    ...(witness.error ? [fenced(errorLines(witness, ERROR_LINES.sheet).join("\n"))] : []),
    "## The fix",
    `${prose(named(tool))} makes ${hunks.length > 1 ? "these changes, and the failure needs each of them" : "this change"}.`,
    ...hunks.flatMap((hunk) => [codeSpan(siteOf(hunk)), fenced(hunkLines(hunk).join("\n"), "diff")]),
    "## Reproduce",
    `Apply ${link("break.patch", "break.patch")} in the scanned tree, and run the tests:`,
    fenced(`${shellCommand(["git", "apply", patchPath])}\n${linesOf(command).map(visibleLine).join("\n")}`, "sh"),
    "## What to do",
    `Put ${codeSpan(advice.config)} in the linter's config, or exempt one site with ${codeSpan(advice.comment)}.`,
    `The patches leave ${prose(leftOut.rule)} unfixed at ${count(leftOut.sites.length, "site")}: ${leftOut.sites.map((site) => codeSpan(siteOf(site))).join(", ")}`,
    ...(others.length > 0
      ? ["## Other tests that change", others.map(({ test, now }) => `- ${codeSpan(test)} ${now}`).join("\n")]
      : []),
    ...adviceBlocks(broken.id, broken.advisory),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** The closing lines of a scan. */
export function renderScanSummary(report: ScanReport, colours: Colours): string {
  const { stats, findings, setAside, unjudged, hunks } = report;
  const paths = patchPaths(report);
  const tally = (verified: boolean) =>
    LABELS.map((label) => ({
      label,
      amount: hunks.filter((hunk) => hunk.verified === verified && hunk.label === label).length,
    }))
      .filter(({ amount }) => amount > 0)
      .map(
        ({ label, amount }) =>
          `${amount} ${LABEL_WORDS[label]}${!verified && LABELS.indexOf(label) < 2 ? " but held back" : ""}`,
      )
      .join(", ");
  const filesWith = (label: string) => new Set(hunks.filter((hunk) => hunk.label === label).map(({ file }) => file));
  const run = filesWith("executed");
  const unrun = [...filesWith("never-executed")].filter((file) => !run.has(file));
  const isWidened = report.choices.some(
    ({ what, from }) => ["Rules", "Fixes", "Against"].includes(what) && /^(--|fixhunt\.yaml)/.test(from),
  );
  const isClean = stats.rules === 0 && !unjudged && !isWidened;
  const aside = (tests: string[], why: string) =>
    tests.length > 0 && `Set aside ${count(tests.length, "test")} ${why}: ${visible(someOf(tests, 3))}`;
  return [
    colours.bold(visible(`${count(stats.rules, "rule")} with fixes. ${scanVerdict(report)}`)),
    ...findings.flatMap(({ rules, advisory }) =>
      advisory ? [visible(rules.join(" + ")), ...adviceLines(advisory, colours).map((line) => `  ${line}`)] : [],
    ),
    unjudged &&
      colours.yellow(visible(`Left unjudged: ${someOf(unjudged.rules, 20) || "all rules"}. ${unjudged.reason}`)),
    report.unread && colours.yellow(unreadWords(report.unread)),
    isClean && colours.dim("To test more fixes than the project applies, add --unsafe or --rules ALL."),
    unrun.length > 0 && `The tests ran none of the changes in ${visible(someOf(unrun, 5))}.`,
    aside(setAside.failing, "that failed before any fix"),
    aside(setAside.flaky, "as flaky"),
    paths.verified && `Verified patch (hunks: ${tally(true)}):\n  ${visible(paths.verified)}`,
    paths.unverified &&
      `Unverified patch, to read before you apply it (hunks: ${tally(false)}):\n  ${visible(paths.unverified)}`,
    colours.dim(
      `${count(stats.testRuns, "run")} of ${stats.tests > 0 ? count(stats.tests, "test") : "the test command"} in ${Math.round(stats.seconds)} s.`,
    ),
    paths.verified &&
      report.repository.startsWith("/") &&
      colours.dim(`To apply the verified patch: ${shellCommand(["fixhunt", "apply", report.repository])}`),
  ]
    .filter(Boolean)
    .join("\n");
}
