import { zip } from "../core/collections.js";
import type { Observation } from "../core/observation.js";
import type { Program } from "../core/program.js";
import type { PairRun } from "../language/runner.js";
import type { FixOutcome } from "../linter/linter.js";
import { type Difference, differenceBetween, failureOf } from "../oracle/difference.js";
import type { Subject } from "../oracle/subject.js";

/** "invalid" is an original that does not compile or does not run cleanly. */
export type Screened =
  { verdict: "unfixed" | "invalid" | "flaky" } | { verdict: "same"; fixed: string; before: Observation } | Differing;

export interface Differing {
  verdict: "differs";
  fixed: string | null;
  before: Observation;
  after: Observation | null;
  difference: Difference;
}

export type Screen = (programs: Program[]) => Promise<Screened[]>;

function judge(
  outcome: Exclude<FixOutcome, { type: "unfixed" }>,
  [before, after]: PairRun,
  unstable: RegExp,
): Screened {
  if (before?.status !== 0) return { verdict: "invalid" };
  if (outcome.type === "failed") {
    return { verdict: "differs", fixed: null, before, after, difference: failureOf(outcome.kind) };
  }
  if (after && (unstable.test(before.stdout) || unstable.test(after.stdout))) return { verdict: "flaky" };
  const difference = after ? differenceBetween(before, after) : failureOf("syntax");
  const fixed = outcome.text;
  return difference ? { verdict: "differs", fixed, before, after, difference } : { verdict: "same", fixed, before };
}

/** Compares a batch in two sandbox runs: one to fix every program, one to run those that changed. It only nominates. */
export function createScreen({ linter, selection, runner, language }: Subject): Screen {
  const unstable = new RegExp(language.spec.unstable);
  return async (programs) => {
    const outcomes = await linter.fix(selection, programs);
    const pairs = zip(programs, outcomes)
      .filter(([, outcome]) => outcome.type !== "unfixed")
      .map(([original, outcome]) => ({ original, fixed: outcome.type === "fixed" ? outcome.text : null }));
    const runs = (await runner.runBatch(pairs)).values();
    return outcomes.map((outcome) =>
      outcome.type === "unfixed" ? { verdict: "unfixed" } : judge(outcome, runs.next().value as PairRun, unstable),
    );
  };
}
