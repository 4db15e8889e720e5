import type { Repository } from "../../project/repository.js";

export interface TestResult {
  /** Unique within a run, and the same in the next. */
  id: string;
  /** What the runner's filter matches. */
  name: string;
  /** What tells it from the others with that name, for leaving it out. */
  fullName?: string;
  /** The file that holds it, where the report says. */
  file?: string;
  outcome: "passed" | "failed" | "skipped";
  error: string;
  /** Set on a pass that took more than one attempt. */
  wasRetried?: boolean;
  /** Set where the test ran and failed, as its mark said that it would. */
  isExpectedToFail?: boolean;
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
  /** The content of the file at the report's path, or at that path with a suffix, if one was written. */
  report(suffix?: string): string | undefined;
}

/** A runner's own count of its tests. */
export interface Totals {
  passed: number;
  failed: number;
  /** How far either may honestly be from the results, as where it counts each failure of one test. */
  slack?: number;
}

/** What a runner said of one run. */
export interface Reading {
  results: TestResult[];
  totals?: Totals;
  /** Whether it stopped before its last test. */
  isCutOff?: boolean;
  /** Set by a runner of other runners, which checks each of them. */
  disagreement?: string;
}

/** The tests that a run is to hold. A runner heeds as much of it as it can. */
export interface Selection {
  /** Only the tests with these names. */
  names?: string[];
  /** Test files that need not be loaded. */
  needlessFiles: string[];
  /** The full names of tests to leave out. */
  without: string[];
}

/** What to add to the user's command. */
export interface Additions {
  args?: string[];
  /** Whether `args` take the place of what `command` matched. */
  replacesCall?: boolean;
  env?: Record<string, string>;
  /** Shell commands to run first. */
  before?: string[];
  /** By absolute path. */
  files?: Record<string, string>;
}

/** One test framework. */
export interface TestRunner {
  /** The id of the language in whose projects it is looked for. */
  language: string;
  /** Matches a simple command that starts it. Arguments are added after the match. */
  command: RegExp;
  /** Parts of the command that clash with ours, and are left out. */
  overrides?: RegExp;
  /** The usual command, if the project shows signs of this runner. */
  detect?(repository: Repository): { command: string; from: string } | undefined;
  /** Makes it report test by test, to `reportPath` or its output. */
  instrument(reportPath: string, selection: Selection): Additions;
  /** Whether `instrument` heeds `names`. */
  canSelect: boolean;
  read(output: Output): Reading;
  /** What a person would have seen, where `instrument` makes it print a report instead. */
  plainOutput?(stdout: string): string;
}

/** Gives the content of a file that a run left. */
export type ReadFile = (path: string) => string | undefined;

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
    without?: TestResult[],
  ): { script: string; env: Record<string, string>; files: Record<string, string> };
  /** Both streams, as a person would have seen them. */
  plainOutput(printed: Printed): string;
  parse(printed: Printed, reportPath: string, read: ReadFile): TestResult[];
  /** How those results differ from the runner's own totals or exit status, if they do. */
  disagreementIn(printed: Printed, status: number, reportPath: string, read: ReadFile): string | undefined;
}
