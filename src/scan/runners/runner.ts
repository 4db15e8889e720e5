import type { Repository } from "../repository.js";

export interface TestResult {
  /** Unique within a run, and the same in the next. */
  id: string;
  /** What the runner's filter matches. */
  name: string;
  /** The file that holds it, where the report says. */
  file?: string;
  outcome: "passed" | "failed" | "skipped";
  error: string;
  /** Set on a failure that stands for tests which could not run, such as those of a file that does not load. */
  isUnstarted?: boolean;
  /** The step of the command that ran it, where there are several, and its folder from the scanned one. */
  step?: { id: string; folder: string; hasRunner: boolean };
}

/** The one result of tests that could not run. */
export const unstarted = (id: string, error: string): TestResult => ({
  id,
  name: id,
  outcome: "failed",
  error,
  isUnstarted: true,
});

export interface Printed {
  stdout: string;
  stderr: string;
}

/** What one run of the test command left. */
export interface Output extends Printed {
  /** The content of the report file, if one was written. */
  report: string | undefined;
}

/** What to add to the user's command. */
export interface Additions {
  args?: string[];
  env?: Record<string, string>;
}

/** One test framework. */
export interface TestRunner {
  /** The id of the language in whose projects it is looked for. */
  language: string;
  /** Whether it takes its options from the environment, and so can be reached behind make or a script. */
  worksBehindScripts?: boolean;
  /** Matches a simple command that starts it. Arguments are added after the match. */
  command: RegExp;
  /** Options in the command that clash with ours, and are left out. */
  overrides?: RegExp;
  /** The usual command, if the project shows signs of this runner. */
  detect?(repository: Repository): { command: string; from: string } | undefined;
  /** Makes it report test by test, to `reportPath` or its output, and run only the tests with these `names`. It need not load `needlessFiles`. */
  instrument(reportPath: string, names: string[] | undefined, needlessFiles: string[]): Additions;
  /** Whether `instrument` heeds `names`. */
  canSelect: boolean;
  parse(output: Output): TestResult[];
  /** What a person would have seen, where `instrument` makes it print a report instead. */
  plainOutput?(stdout: string): string;
}

/** A shell line that runs a project's tests, and the means to read its results test by test. */
export interface Tests {
  readonly text: string;
  readonly from: string;
  /** Whether it holds a runner that reports test by test. */
  readonly isKnown: boolean;
  readonly canSelect: boolean;
  prepare(
    reportPath: string,
    names: string[] | undefined,
    needlessFiles?: string[],
  ): { script: string; env: Record<string, string> };
  /** Both streams, as a person would have seen them. */
  plainOutput(printed: Printed): string;
  parse(printed: Printed, reportPath: string, read: (path: string) => string | undefined): TestResult[];
}
