import { UnjudgedError } from "../core/errors.js";
import type { Obstacle } from "../core/event.js";
import type { Program } from "../core/program.js";
import type { Subject } from "../oracle/subject.js";
import { OBSTACLES } from "../report/obstacles.js";
import { fixMany, isTouched, lintMany } from "../screen/many.js";

/** A hunt that had no program to start from. */
export class NoSeedsError extends UnjudgedError {
  constructor(
    rule: string,
    readonly obstacle: Obstacle,
  ) {
    super(`${rule} could not be hunted. ${OBSTACLES[obstacle]}`);
  }
}

/** Why none of the programs that were tried could be fixed and run. */
export async function obstacleIn(subject: Subject, tried: Program[]): Promise<Obstacle> {
  const { linter, selection } = subject;
  const reports = await lintMany(subject, tried);
  const reported = tried.filter((_, index) => reports[index]?.length);
  if (reported.length === 0) return "never-reported";
  const fixesAny = async (unsafe: boolean) =>
    (await fixMany({ ...subject, selection: { ...selection, unsafe } }, reported)).some(isTouched);
  if (await fixesAny(selection.unsafe)) return "never-ran";
  return !selection.unsafe && linter.spec.switches?.unsafe && (await fixesAny(true)) ? "unsafe-only" : "never-fixed";
}
