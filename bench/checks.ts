import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { knownCases } from "../tests/support/known-bugs.js";
import { fixhunt, type Report, scratch } from "./cli.js";
import { type Figure, log, type Scope, shareOf } from "./figures.js";

export function check(
  rule: string,
  tool: string,
  { program, extension, options }: { program: string; extension: string; options?: string | null },
): Promise<Report> {
  const file = join(scratch, `case.${extension}`);
  writeFileSync(file, program);
  return fixhunt("check", rule, file, "--tool", tool, ...(options ? ["--options", options] : []));
}

/** `check` on every known case. */
export async function checks(scope: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const set of ["bugs", "harmless", "intended"] as const) {
    const cases = knownCases(set).filter(({ tool }) => scope.includes(tool));
    let right = 0;
    for (const known of cases) {
      const { verdict, findings } = await check(known.rule, `${known.tool}@${known.version}`, known);
      if (verdict === known.kind && (findings[0]?.rank === "intended") === (set === "intended")) right++;
      else log(`${known.id}: ${verdict}, ${findings[0]?.rank}`);
    }
    if (cases.length > 0) figures.push(shareOf(`check is right on ${set}.json`, right, cases.length, 1));
  }
  return figures;
}
