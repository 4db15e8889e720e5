import pLimit from "p-limit";
import { CORES } from "../src/core/machine.js";
import type { Program } from "../src/core/program.js";
import { Explorer } from "../src/generate/explorer.js";
import { findSeeds } from "../src/hunt/seeding.js";
import { confirm } from "../src/oracle/confirm.js";
import type { Subject } from "../src/oracle/subject.js";
import { createScreen } from "../src/screen/screen.js";
import { subjectFor } from "../tests/support/subjects.js";
import { fixhunt } from "./cli.js";
import { type Figure, log, type Scope, shareOf } from "./figures.js";
import { LINTERS } from "./linters.js";

const SAMPLED = 60;
const TIMED = 12;
const CONFIRMED = 10;

/** The plain pipeline: one process a step, each in a fresh sandbox. */
async function comparePlainly({ runner, linter, selection }: Subject, program: Program): Promise<void> {
  await runner.run(program, 0, 10);
  const [outcome] = await linter.fix(selection, [program]);
  if (outcome?.type !== "fixed") throw new Error("The screen saw a fix that the plain run does not.");
  const fixed = { ...program, text: outcome.text };
  await runner.compile(fixed);
  await runner.run(fixed, 0, 10);
  await linter.lint(selection, [fixed]);
}

/** Times the plain pipeline on mutants that the screen compared, and asks `confirm` about a sample of all. */
async function plainly(subject: Subject) {
  const screen = createScreen(subject);
  const mutants = new Explorer(
    subject.language,
    (await findSeeds(subject, screen)).seeds.filter(({ options }) => !options),
    [],
    1,
  ).next(SAMPLED);
  const screened = await screen(mutants);
  const timed = mutants.filter((_, index) => screened[index]?.verdict === "same").slice(0, TIMED);
  const began = performance.now();
  await pLimit(CORES).map(timed, (program) => comparePlainly(subject, program));
  const seconds = (performance.now() - began) / 1000;
  const agreements = await pLimit(CORES).map(mutants.slice(0, CONFIRMED), async (mutant, index) => {
    const { evidence } = await confirm(subject, mutant);
    const seen = screened[index];
    return (evidence?.before.status === 0 && evidence.kind) === (seen?.verdict === "differs" && seen.difference.kind);
  });
  return { programs: timed.length, seconds, agreements };
}

export async function speed(scope: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [id, { later, varied, huntSeconds, timesBaseline }] of Object.entries(LINTERS)) {
    if (!scope.includes(id)) continue;
    const tool = `${id}@${later}`;
    const [hunted, plain] = [
      { programs: 0, seconds: 0 },
      { programs: 0, seconds: 0 },
    ];
    const agreements: boolean[] = [];
    for (const rule of varied.split(" ")) {
      const { stats, totalSeconds } = await fixhunt(
        "hunt",
        rule,
        "--tool",
        tool,
        "--time",
        String(scope.seconds ?? huntSeconds),
      );
      if (stats.compared === 0) throw new Error(`The hunt of ${rule} compared nothing.`);
      const baseline = await plainly(await subjectFor(rule, tool));
      hunted.programs += stats.compared;
      hunted.seconds += stats.seconds;
      plain.programs += baseline.programs;
      plain.seconds += baseline.seconds;
      agreements.push(...baseline.agreements);
      const rates = `${Math.round(stats.compared / stats.seconds)} against ${(baseline.programs / baseline.seconds).toFixed(1)} a second`;
      log(`${rule}: ${rates}; the whole command took ${totalSeconds.toFixed(1)} s`);
    }
    const [fast, slow] = [hunted.programs / hunted.seconds, plain.programs / plain.seconds];
    figures.push(
      {
        what: `${id}: programs compared a second, against the plain pipeline`,
        measured: `${Math.round(fast / slow)} times (${Math.round(fast)} against ${slow.toFixed(1)})`,
        target: `${timesBaseline} times`,
        met: fast / slow >= timesBaseline,
      },
      shareOf(`${id}: the screen agrees with confirm`, agreements.filter(Boolean).length, agreements.length, 0.98),
    );
  }
  return figures;
}
