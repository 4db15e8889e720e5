import { readFileSync } from "node:fs";
import pLimit from "p-limit";
import { groupBy } from "../src/core/collections.js";
import type { Obstacle } from "../src/core/event.js";
import { CORES } from "../src/core/machine.js";
import { packagePath } from "../src/core/paths.js";
import { obstacleIn } from "../src/hunt/obstacle.js";
import { openTool, subjectOf } from "../src/hunt/open.js";
import { findSeeds } from "../src/hunt/seeding.js";
import { type Rule, reasonOutOfScope } from "../src/linter/rules.js";
import { confirm } from "../src/oracle/confirm.js";
import type { Workbench } from "../src/oracle/subject.js";
import { createScreen } from "../src/screen/screen.js";
import { host } from "../tests/support/subjects.js";
import { fixhunt, type Report } from "./cli.js";
import { type Figure, log, type Scope, shareOf } from "./figures.js";
import { LINTERS } from "./linters.js";

const atLeast = (what: string, measured: number, least: number): Figure => ({
  what,
  measured: String(measured),
  target: `at least ${least}`,
  met: measured >= least,
});

async function isAnyMended(later: Workbench, id: string, findings: Report["findings"]): Promise<boolean> {
  // A rule that the later release has dropped is not counted as mended.
  const rule = (await later.linter.rules()).find((known) => known.id === id && !known.removed);
  for (const { program, extension, options } of rule ? findings : []) {
    const { verdict } = await confirm(subjectOf(later, rule as Rule, false), {
      text: program,
      extension,
      options: options ?? undefined,
    });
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
  const later = await openTool({ tool: "ruff@0.16.9" }, host);
  const mended = await pLimit(CORES).map(
    groupBy(bugs, ({ rule }) => rule),
    ([rule, ofRule]) => isAnyMended(later, rule, ofRule),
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

/** Why a rule gets no seed, or null. A seed is a program that was fixed and run. */
async function obstacleOf(workbench: Workbench, rule: Rule): Promise<Obstacle | null> {
  if (reasonOutOfScope(workbench.linter.spec, rule)) return "out-of-scope";
  if (rule.unsafeOnly) return "unsafe-only";
  const subject = subjectOf(workbench, rule, false);
  const screen = createScreen(subject);
  // Other options are tried only where the defaults give nothing, which saves time and changes no count.
  const usual = await findSeeds({ ...subject, rule: { ...rule, schema: "" } }, screen);
  const { seeds, tried } = usual.seeds.length > 0 || !rule.schema ? usual : await findSeeds(subject, screen);
  return seeds.length > 0 ? null : obstacleIn(subject, tried);
}

/** The rules on which a fixed program runs, of those that have a default fix and are in scope. */
export async function coverage(scope: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [id, { later, covered, fixingRules }] of Object.entries(LINTERS)) {
    if (!scope.includes(id)) continue;
    const workbench = await openTool({ tool: `${id}@${later}` }, host);
    const listed = fixingRules && readFileSync(packagePath(fixingRules), "utf8").split("\n");
    const rules = (await workbench.linter.rules()).filter(
      (rule) => rule.fixable && !rule.removed && (!listed || listed.includes(rule.id)),
    );
    const outcomes = await pLimit(CORES).map(rules, async (rule) => {
      const obstacle = await obstacleOf(workbench, rule).catch(() => "failed");
      // A listed check counts even where its spec calls it out of scope.
      return {
        rule: rule.id,
        obstacle,
        counts: obstacle !== "unsafe-only" && (obstacle !== "out-of-scope" || Boolean(listed)),
      };
    });
    for (const [obstacle, alike] of groupBy(outcomes, (outcome) => outcome.obstacle)) {
      if (obstacle) log(`${id}, ${obstacle}: ${alike.map(({ rule }) => rule).join(" ")}`);
    }
    const counted = outcomes.filter(({ counts }) => counts);
    const exercised = counted.filter(({ obstacle }) => !obstacle).length;
    figures.push(shareOf(`${id} ${later}: rules on which a fixed program ran`, exercised, counted.length, covered));
  }
  return figures;
}
