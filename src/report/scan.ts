import type { Break, Choice, TestChange } from "../core/scan.js";
import { adviceBlocks, adviceLines } from "./advisory.js";
import type { Colours } from "./colours.js";
import { sheetPath } from "./json.js";
import { codeSpan, fenced, link, prose } from "./markdown.js";
import { breakHeadline, errorLines, hunkLines, siteOf, someOf } from "./scan-words.js";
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
    `Apply ${link("break.patch", "break.patch")} in the scanned tree, and run the ${broken.gate ? "check" : "tests"}:`,
    fenced(`${shellCommand(["git", "apply", patchPath])}\n${linesOf(command).map(visibleLine).join("\n")}`, "sh"),
    "## What to do",
    `Put ${codeSpan(advice.config)} in the linter's config, or exempt one site with ${codeSpan(advice.comment)}.`,
    `The patches leave ${prose(leftOut.rule)} unfixed at ${count(leftOut.sites.length, "site")}: ${leftOut.sites.map((site) => codeSpan(siteOf(site))).join(", ")}`,
    ...(others.length > 0
      ? [
          broken.gate ? "## Other new problems" : "## Other tests that change",
          others
            .map(
              (it) =>
                `- ${codeSpan(broken.gate ? (errorLines(it, 1)[0] ?? "") : it.test)}${broken.gate ? "" : ` ${it.now}`}`,
            )
            .join("\n"),
        ]
      : []),
    ...adviceBlocks(broken.id, broken.advisory),
  ];
  return `${blocks.join("\n\n")}\n`;
}
