import { readFileSync } from "node:fs";
import pLimit from "p-limit";
import { CORES } from "../src/core/machine.js";
import { type KnownCase, knownCases } from "../tests/support/known-bugs.js";
import { check } from "./checks.js";
import { fixhunt, type Report } from "./cli.js";
import { type Figure, log, median, type Scope, shareOf } from "./figures.js";
import { LINTERS } from "./linters.js";
import { sheetRunner } from "./sheets.js";

export const isGone = (verdict?: string | null) => ["same", "unreached", "unfixed"].includes(verdict ?? "");

async function isRediscovered(bug: KnownCase, { findings }: Report, later: string): Promise<boolean> {
  // A rule leaves the nursery under its second name.
  const movedRule = bug.rule.replace("nursery/", "");
  for (const finding of findings) {
    if (finding.rank === "intended" || (bug.kind === "behaviour" && finding.kind !== "behaviour")) continue;
    if (!isGone(bug.onLatest) || isGone((await check(movedRule, `${bug.tool}@${later}`, finding)).verdict)) return true;
  }
  return false;
}

/** Hunts the rule of each known bug. */
export async function rediscovery(scope: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [tool, { later, huntSeconds, rediscovered }] of Object.entries(LINTERS)) {
    if (!scope.includes(tool)) continue;
    const bugs = knownCases("bugs").filter((bug) => bug.tool === tool);
    const reports: Report[] = [];
    let [found, strictly] = [0, 0];
    for (const bug of bugs) {
      const time = String(scope.seconds ?? huntSeconds);
      const report = await fixhunt("hunt", bug.rule, "--tool", `${tool}@${bug.version}`, "--time", time);
      const hit = await isRediscovered(bug, report, later);
      log(
        `${bug.id}: ${hit ? "found" : "MISSED"}, ${report.findings.length} findings in ${report.totalSeconds.toFixed(1)} s`,
      );
      found += Number(hit);
      const [known] = (await check(bug.rule, `${tool}@${bug.version}`, bug)).findings;
      strictly += Number(report.findings.some(({ group }) => group === known?.group));
      reports.push(report);
    }
    if (bugs.length === 0) continue;
    const first = median(reports.flatMap(({ firstSeconds }) => firstSeconds ?? []));
    const lines = median(
      reports.flatMap(({ findings }) => findings.map(({ program }) => program.trimEnd().split("\n").length)),
    );
    figures.push(shareOf(`${tool}: known bugs rediscovered`, found, bugs.length, rediscovered));
    log(`${tool}: ${strictly} of ${bugs.length} are found in the group that check gives the known program`);
    log(`${tool}: at the median, the first finding takes ${first.toFixed(1)} s and a reproducer has ${lines} lines`);
    if (tool !== "ruff") continue;
    figures.push(
      {
        what: `${tool}: first finding on screen, median`,
        measured: `${first.toFixed(1)} s`,
        target: "3 s",
        met: first <= 3,
      },
      { what: `${tool}: lines in a reproducer, median`, measured: String(lines), target: "at most 5", met: lines <= 5 },
    );
    const reproduces = await sheetRunner(`${tool}@${bugs[0]?.version}`);
    const old = reports
      .flatMap(({ findings }) => findings)
      .filter((finding) => finding.tool.version === bugs[0]?.version);
    const shown = await pLimit(CORES).map(old, reproduces);
    for (const finding of old.filter((_, index) => !shown[index]))
      log(`Not reproduced: ${readFileSync(finding.sheet, "utf8")}`);
    figures.push(shareOf("ruff: sheets whose commands show the finding", shown.filter(Boolean).length, old.length, 1));
  }
  return figures;
}
