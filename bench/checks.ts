import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { zip } from "../src/core/collections.js";
import { CORES } from "../src/core/machine.js";
import { knownCases } from "../tests/support/known-bugs.js";
import { fixhunt, type Report, scratch } from "./cli.js";
import { type Figure, log, type Scope, shareOf } from "./figures.js";

export function check(
  rule: string,
  tool: string,
  { program, extension, options }: { program: string; extension: string; options?: string | null },
): Promise<Report> {
  const file = join(mkdtempSync(join(scratch, "case-")), `case.${extension}`);
  writeFileSync(file, program);
  return fixhunt("check", rule, file, "--tool", tool, ...(options ? ["--options", options] : []));
}

/** `check` on every known case. */
export async function checks(scope: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  const ranks: (string | undefined)[] = [];
  for (const set of ["bugs", "missed", "harmless", "intended"] as const) {
    const cases = knownCases(set).filter(({ tool }) => scope.includes(tool));
    let right = 0;
    const reports = await pLimit(CORES).map(cases, (it) => check(it.rule, `${it.tool}@${it.version}`, it));
    for (const [known, { verdict, findings }] of zip(cases, reports)) {
      if (set === "bugs" || set === "missed") ranks.push(findings[0]?.rank);
      if (verdict === known.kind && (findings[0]?.rank === "intended") === (set === "intended")) right++;
      else log(`${known.id}: ${verdict}, ${findings[0]?.rank}`);
    }
    if (cases.length > 0) figures.push(shareOf(`check is right on ${set}.json`, right, cases.length, 1));
  }
  const likely = ranks.filter((rank) => rank === "likely").length;
  return [...figures, shareOf("Public reports that rank likely", likely, ranks.length, 0.8)];
}
