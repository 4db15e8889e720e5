import { errorIn } from "./output.js";
import { type Reading, type TestResult, type Totals, unstarted } from "./runner.js";

// Squares the results that we read with what the runner itself says: its totals and its exit status.

/** As pytest-cov, coverage.py, SimpleCov, nyc and c8 put it. */
const THRESHOLD =
  /Required test coverage of .* not reached|Coverage failure: total|SimpleCov failed with exit 2|Coverage for .* does not meet/;

const countOf = (results: TestResult[], outcome: TestResult["outcome"]) =>
  results.filter((result) => result.outcome === outcome).length;

/** Undefined unless every part is known. */
export function sumOf(parts: (Totals | undefined)[]): Totals | undefined {
  if (parts.length === 0 || parts.includes(undefined)) return undefined;
  const sum = (key: keyof Totals) => parts.reduce((total, part) => total + (part?.[key] ?? 0), 0);
  return { passed: sum("passed"), failed: sum("failed"), slack: sum("slack") };
}

/** A run that stopped midway gets one more result, for the tests that it never reached. */
export const resultsIn = ({ results, isCutOff }: Reading, output: string): TestResult[] =>
  isCutOff && results.length > 0
    ? [...results, unstarted(`the tests after ${results.at(-1)?.id}`, errorIn(output))]
    : results;

/** `status` is undefined where something after the runner decides it. */
export function disagreementOf(reading: Reading, status: number | undefined): string | undefined {
  const { results, totals, isCutOff, disagreement } = reading;
  // A run that was cut off already counts as a failure, and its totals may hold the test that it died in.
  if (disagreement || (isCutOff && results.length > 0)) return disagreement;
  const [passed, failed] = [countOf(results, "passed"), countOf(results, "failed")];
  const ours = `fixhunt read ${passed} passed and ${failed} failed`;
  if (totals) {
    const { slack = 0 } = totals;
    // We may read more failures than it counts, such as a file that does not load, but never fewer.
    const missesFailures = failed + slack < totals.failed || (failed === 0 && totals.failed > 0 && status !== 0);
    if (missesFailures || Math.abs(passed - totals.passed) > slack)
      return `the runner counts ${totals.passed} passed and ${totals.failed} failed, but ${ours}`;
  }
  const hasFailedTest = results.some(({ outcome, isUnstarted }) => outcome === "failed" && !isUnstarted);
  return status === 0 && hasFailedTest ? `the runner exits with status 0, but ${ours}` : undefined;
}

/** The status that a run would have had with no coverage threshold. */
export const withoutThreshold = (status: number, results: TestResult[], output: string): number =>
  (status === 1 || status === 2) && results.length > 0 && countOf(results, "failed") === 0 && THRESHOLD.test(output)
    ? 0
    : status;

/** One of several commands that ran in turn. */
interface Step {
  text: string;
  hasRunner: boolean;
  /** Undefined if it never ended. */
  status: number | undefined;
  results: TestResult[];
  output: string;
}

/** A step with no report counts as one test, so that its failure is seen whatever the others do. */
export function resultsOfStep({ text, hasRunner, status, results, output }: Step): TestResult[] {
  if (status === undefined) return results;
  const itself: TestResult[] = [{ id: text, name: text, outcome: "passed", error: "" }];
  // Any other step with no report may hold tests that fail beside the threshold.
  const onlyMeasures = /^[^&|;]*\bcoverage (report|html|xml|json)\b[^&|;]*$/.test(text);
  if (withoutThreshold(status, onlyMeasures ? itself : results, output) === 0)
    return results.length > 0 || hasRunner ? results : itself;
  if (countOf(results, "failed") === 0) return [...results, unstarted(text, errorIn(output))];
  // Where no test passes, no fix can make one fail.
  if (countOf(results, "passed") > 0) return results;
  return results.map((result) => ({ ...result, isUnstarted: result.outcome === "failed" }));
}
