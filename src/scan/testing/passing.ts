import { unique } from "../../core/collections.js";
import type { TestResult } from "./runners/runner.js";
import type { Suite, SuiteRun, Trial } from "./suite.js";

export interface PassingRun extends SuiteRun {
  /** Whether tests that fail, are flaky or are expected to fail took part. What ran is then no evidence. */
  hasFailingTests: boolean;
}

interface Known {
  suite: Suite;
  baseline: SuiteRun;
  /** The ids of the tests that pass on every run with no fix. */
  trusted: string[];
  run(trial: Trial): Promise<SuiteRun>;
}

/** Runs a trial with only the trusted tests. A runner's filter may miss, so the run itself says whether that worked. */
export async function runOnlyPassing(trial: Trial, { suite, baseline, trusted, run }: Known): Promise<PassingRun> {
  const ids = new Set(trusted);
  // A title that holds the time is new in every run. Its test has never been seen to fail.
  const isSteady = ({ id, outcome, wasRetried, isExpectedToFail }: TestResult) =>
    outcome === "passed" && (ids.has(id) || !baseline.tests.has(id)) && !wasRetried && !isExpectedToFail;
  const testsOf = ({ tests }: SuiteRun) =>
    [...tests.values()].filter(({ step }) => !step || !trial.needlessFiles?.includes(step.id));
  const steadyIn = (it: SuiteRun) => testsOf(it).filter(isSteady);
  const unsteadyIn = (it: SuiteRun) =>
    testsOf(it).filter((test) => !isSteady(test) && (test.outcome !== "skipped" || test.isExpectedToFail));
  const isClean = (it: SuiteRun) => it.status === 0 && !it.disagreement && unsteadyIn(it).length === 0;

  const without = unsteadyIn(baseline);
  const first = await run(suite.fits({ ...trial, without }) ? { ...trial, without } : trial);
  // An old runner may refuse the option that leaves tests out.
  const wasRefused = without.length > 0 && steadyIn(first).length === 0;
  if (isClean(first) && !wasRefused) return { ...first, hasFailingTests: false };

  function anotherChoice(): Trial | undefined {
    const left = unsteadyIn(first);
    const known = new Set(without.map(({ id }) => id));
    if (wasRefused || left.some(({ id }) => known.has(id))) {
      const names = unique(steadyIn(wasRefused ? baseline : first).map(({ name }) => name));
      return suite.canSelect && names.length > 0 ? { ...trial, names } : undefined;
    }
    // Others fail now: a test may need another to run first, or notice the trial's probes.
    return left.length > 0 && steadyIn(first).length > 0 ? { ...trial, without: [...without, ...left] } : undefined;
  }

  const choice = anotherChoice();
  const second = choice && suite.fits(choice) ? await run(choice) : undefined;
  if (second && isClean(second) && steadyIn(second).length > 0) return { ...second, hasFailingTests: false };
  return { ...(wasRefused ? await run(trial) : first), hasFailingTests: true };
}
