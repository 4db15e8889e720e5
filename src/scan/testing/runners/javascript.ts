import { helperPath, withHelpers } from "./helpers.js";
import { anyOf, countIn, linesLike } from "./output.js";
import { readRecords } from "./records.js";
import { type Reading, type Selection, type TestResult, type TestRunner, type Totals, unstarted } from "./runner.js";
import { readTap } from "./tap.js";

/** `leftOut` is a pattern for the whole of the full names to leave out. */
function selecting(option: string, { names, without }: Selection, leftOut = anyOf(without)): string[] {
  if (names) return [`${option}=${anyOf(names)}`];
  return without.length > 0 ? [`${option}=^(?!\\s*(?:${leftOut})\\s*$)`] : [];
}

/** A coverage threshold would fail with any change in size, and bailing out would make tests vanish. */
const COVERAGE_OR_BAIL = /\s--(coverage|collectCoverage|watch|watchAll)(=\w+)?(?=\s|$)|\s--bail([ =]\d+)?(?=\s|$)/g;

function vitestTotals(stdout: string): Totals | undefined {
  const summary = linesLike(/^ +Tests {2}.*\(\d+\)$/, stdout).at(-1);
  if (!summary) return undefined;
  return { passed: countIn(summary, "passed|expected fail"), failed: countIn(summary, "failed") };
}

export const vitest: TestRunner = {
  language: "javascript",
  command: /\bvitest( run)?(?=\s|$)/,
  overrides: COVERAGE_OR_BAIL,
  instrument: (reportPath, selection) => ({
    ...withHelpers(reportPath, ["vitest.mjs"]),
    args: [
      "--coverage.enabled=false",
      "--reporter=default",
      `--reporter=${helperPath(reportPath, "vitest.mjs")}`,
      ...selecting(
        "--testNamePattern",
        { ...selection, names: selection.names?.map((name) => name.split(" > ").at(-1) ?? name) },
        anyOf(selection.without).replaceAll(" > ", " (?:> )?"),
      ),
    ],
  }),
  canSelect: true,
  read: (output) => ({ ...readRecords(output), totals: vitestTotals(output.stdout) }),
};

interface JestFile {
  name: string;
  status: string;
  message: string;
  assertionResults: {
    fullName: string;
    title: string;
    status: string;
    failureMessages: string[];
    invocations?: number;
    failing?: boolean;
  }[];
}

function resultsInFile({ name, status, message, assertionResults }: JestFile): TestResult[] {
  const file = name.split("/").slice(-2).join("/");
  const results = assertionResults.map(
    ({ fullName, title, status, failureMessages, invocations = 1, failing }): TestResult => ({
      id: `${file}::${fullName}`,
      name: title,
      fullName,
      outcome: status === "passed" || status === "failed" ? status : "skipped",
      error: failureMessages.join("\n"),
      wasRetried: status === "passed" && invocations > 1,
      isExpectedToFail: status === "passed" && failing,
    }),
  );
  const isExplained = status !== "failed" || results.some(({ outcome }) => outcome === "failed");
  return isExplained ? results : [...results, unstarted(file, message)];
}

function readJest(report = ""): Reading {
  try {
    const { testResults, numPassedTests, numFailedTests } = JSON.parse(report);
    const files = (testResults as JestFile[]).sort((a, b) => a.name.localeCompare(b.name));
    return { results: files.flatMap(resultsInFile), totals: { passed: numPassedTests, failed: numFailedTests } };
  } catch {
    // A report that was cut off has no tests, which counts as their vanishing.
    return { results: [] };
  }
}

export const jest: TestRunner = {
  language: "javascript",
  command: /\bjest(\.js)?(?=\s|$)/,
  overrides: COVERAGE_OR_BAIL,
  instrument: (reportPath, selection) => ({
    args: [
      "--coverage=false",
      "--bail=0",
      "--json",
      `--outputFile=${reportPath}`,
      ...selecting("--testNamePattern", selection),
    ],
  }),
  canSelect: true,
  read: ({ report }) => readJest(report()),
};

export const mocha: TestRunner = {
  language: "javascript",
  command: /\b_?mocha(?=\s|$)/,
  // It refuses a second reporter.
  overrides: /\s(--reporter|-R)[ =]\S+|\s(--bail|-b)(?=\s|$)/g,
  instrument: (reportPath, selection) => ({
    ...withHelpers(reportPath, ["mocha.cjs"]),
    args: [`--reporter=${helperPath(reportPath, "mocha.cjs")}`, "--no-bail", ...selecting("--grep", selection)],
  }),
  canSelect: true,
  read: readRecords,
};

export const nodeTest: TestRunner = {
  language: "javascript",
  command: /\b(node|tsx)\b[^&|;]*? --test(?=\s|$)/,
  overrides: /\s--test-reporter(-destination)?[ =]\S+/g,
  instrument(_, selection) {
    // A test runs if the pattern matches its name, that of a suite around it, or those names in a row.
    const parts = anyOf(["<root>", ...selection.without.flatMap((path) => path.split("\n"))]);
    return { args: ["--test-reporter=tap", ...selecting("--test-name-pattern", selection, `(?:(?:${parts}) ?)*`)] };
  },
  canSelect: true,
  read: ({ stdout }) => readTap(stdout),
};

export const tape: TestRunner = {
  language: "javascript",
  command: /\btape(?=\s|$)/,
  // A formatter would hide the TAP and the exit status.
  overrides: /\s*\|\s*(tap-[\w-]+|faucet|tnyan)[^&|;]*/g,
  instrument: (reportPath, { without }) =>
    without.length > 0
      ? { ...withHelpers(reportPath, ["tape.cjs"], { without }), args: ["-r", helperPath(reportPath, "tape.cjs")] }
      : {},
  canSelect: false,
  // Its plan comes last.
  read: ({ stdout }) => ({ ...readTap(stdout), isCutOff: !/^1\.\.\d+/m.test(stdout) }),
};
