import { zip } from "../core/collections.js";
import type { Observation } from "../core/observation.js";
import type { Program } from "../core/program.js";
import type { LanguageSpec } from "../language/spec.js";
import type { FixOutcome } from "../linter/linter.js";
import { type Difference, differenceBetween, failureOf } from "../oracle/difference.js";
import type { Subject } from "../oracle/subject.js";
import { type Compared, runFinishing } from "./finish.js";
import { fixMany, isTouched } from "./many.js";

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
  { run: [before, after, rejection], finished }: Compared,
  { unstable, vet }: LanguageSpec,
): Screened {
  if (before?.status !== 0) return { verdict: "invalid" };
  if (outcome.type === "failed") {
    return { verdict: "differs", fixed: null, before, after, difference: failureOf(outcome.kind) };
  }
  // Where behaviour can be undefined, garbage that only the fixed program prints is the fix's doing.
  const outputs = vet ? [before] : [before, after];
  if (after && outputs.some((run) => run?.stdout.match(unstable))) return { verdict: "flaky" };
  const difference = after ? differenceBetween(before, after) : { ...failureOf("syntax"), error: rejection ?? null };
  const fixed = outcome.text;
  if (!difference) return { verdict: "same", fixed, before };
  return { verdict: "differs", fixed, before, after, difference: finished ? { ...difference, finished } : difference };
}

/** Compares a batch in two sandbox runs: one to fix every program, one to run those that changed. It only nominates. */
export function createScreen(subject: Subject): Screen {
  const { language } = subject;
  return async (programs) => {
    const outcomes = await fixMany(subject, programs);
    const pairs = zip(programs, outcomes)
      .filter(([, outcome]) => isTouched(outcome))
      .map(([original, outcome]) => ({ original, fixed: outcome.type === "fixed" ? outcome.text : null }));
    const runs = (await runFinishing(subject, pairs)).values();
    return outcomes.map((outcome) =>
      outcome.type === "unfixed" || outcome.type === "invalid"
        ? { verdict: outcome.type }
        : judge(outcome, runs.next().value as Compared, language.spec),
    );
  };
}
