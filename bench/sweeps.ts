import { readFileSync } from "node:fs";
import pLimit from "p-limit";
import { groupBy } from "../src/core/collections.js";
import { CORES } from "../src/core/machine.js";
import { packagePath } from "../src/core/paths.js";
import { confirm } from "../src/oracle/confirm.js";
import { subjectFor } from "../tests/support/subjects.js";
import { fixhunt, type Report } from "./cli.js";
import { type Figure, log, type Scope, shareOf } from "./figures.js";
import { LINTERS } from "./linters.js";

const atLeast = (what: string, measured: number, least: number): Figure => ({
  what,
  measured: String(measured),
  target: `at least ${least}`,
  met: measured >= least,
});

async function isAnyMended(rule: string, findings: Report["findings"], tool: string): Promise<boolean> {
  // A rule that the later release has dropped, or no longer fixes, is not counted as mended.
  const subject = await subjectFor(rule, tool).catch(() => undefined);
  for (const { program, extension, options } of subject ? findings : []) {
    const { verdict } = await confirm(subject, { text: program, extension, options: options ?? undefined });
    if (verdict === "same" || verdict === "unfixed") return true;
  }
  return false;
}

/** A default sweep of an old ruff, whose mended bugs a later release vouches for. */
export async function sweep(scope: Scope): Promise<Figure[]> {
  if (!scope.includes("ruff")) return [];
  const { findings, groups = [], totalSeconds } = await fixhunt("sweep", "ruff@0.9.6");
  const bugs = findings.filter(({ rank }) => rank !== "intended");
  const rulesOf = (some: typeof findings) => new Set(some.map(({ rule }) => rule)).size;
  const mended = await pLimit(CORES).map(
    groupBy(bugs, ({ rule }) => rule),
    ([rule, ofRule]) => isAnyMended(rule, ofRule, "ruff@0.16.9"),
  );
  return [
    {
      what: "sweep ruff@0.9.6: time",
      measured: `${Math.round(totalSeconds)} s`,
      target: "600 s",
      met: totalSeconds <= 600,
    },
    atLeast("Its rules with a finding that is not intended", rulesOf(bugs), 150),
    atLeast("Those with a change of behaviour", rulesOf(bugs.filter(({ kind }) => kind === "behaviour")), 100),
    atLeast("Those with a finding that 0.16.9 no longer shows", mended.filter(Boolean).length, 86),
    atLeast(
      `Its likely groups, of ${findings.length} findings`,
      groups.filter(({ rank }) => rank === "likely").length,
      1,
    ),
  ];
}

/** The rules on which a fixed program runs, of those that have a default fix and are in scope. */
export async function coverage(scope: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [id, { later, covered, fixingRules }] of Object.entries(LINTERS)) {
    if (!scope.includes(id)) continue;
    const listed =
      fixingRules &&
      readFileSync(packagePath(fixingRules), "utf8")
        .match(/^[^#\n].*/gm)
        ?.join(",");
    const { rules = [] } = await fixhunt(
      "sweep",
      `${id}@${later}`,
      "--time",
      "0.000001",
      ...(listed ? ["--rules", listed] : []),
    );
    const counted = rules.filter(({ obstacle }) => obstacle !== "unsafe-only" && obstacle !== "out-of-scope");
    for (const [obstacle, alike] of groupBy(rules, (outcome) => outcome.obstacle)) {
      if (obstacle)
        log(
          `${id}, ${obstacle}: ${alike
            .map(({ rule }) => rule)
            .sort()
            .join(" ")}`,
        );
    }
    const exercised = counted.filter(({ obstacle }) => !obstacle).length;
    figures.push(shareOf(`${id} ${later}: rules on which a fixed program ran`, exercised, counted.length, covered));
  }
  return figures;
}
