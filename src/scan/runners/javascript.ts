import { anyOf, errorIn } from "./output.js";
import { parseJunit, parseTap } from "./reports.js";
import { type TestResult, type TestRunner, unstarted } from "./runner.js";

const selecting = (flag: string, names: string[] | undefined) => (names ? [`${flag}=${anyOf(names)}`] : []);
/** A coverage threshold would fail with any change in size, and bailing out would make tests vanish. */
const COVERAGE_OR_BAIL = /\s--(coverage|collectCoverage|watch|watchAll)(=\w+)?(?=\s|$)|\s--bail([ =]\d+)?(?=\s|$)/g;

export const vitest: TestRunner = {
  language: "javascript",
  command: /\bvitest( run)?(?=\s|$)/,
  overrides: COVERAGE_OR_BAIL,
  instrument: (reportPath, names) => ({
    args: [
      "--coverage.enabled=false",
      "--reporter=default",
      "--reporter=junit",
      `--outputFile.junit=${reportPath}`,
      ...selecting(
        "--testNamePattern",
        names?.map((name) => name.split(" > ").at(-1) ?? name),
      ),
    ],
  }),
  canSelect: true,
  // A file that does not load is a case with the file's own name.
  parse: ({ report }) => parseJunit(report, ({ name, owner }) => name === owner),
};

interface JestReport {
  testResults: {
    name: string;
    status: string;
    message: string;
    assertionResults: { fullName: string; title: string; status: string; failureMessages: string[] }[];
  }[];
}

function parseJest(report = ""): TestResult[] {
  try {
    const files = (JSON.parse(report) as JestReport).testResults.sort((a, b) => a.name.localeCompare(b.name));
    return files.flatMap(({ name, status, message, assertionResults }) => {
      const file = name.split("/").slice(-2).join("/");
      if (status === "failed" && assertionResults.length === 0) return [unstarted(file, message)];
      return assertionResults.map(({ fullName, title, status, failureMessages }) => ({
        id: `${file}::${fullName}`,
        name: title,
        outcome: status === "passed" || status === "failed" ? status : "skipped",
        error: failureMessages.join("\n"),
      }));
    });
  } catch {
    return [];
  }
}

export const jest: TestRunner = {
  language: "javascript",
  command: /\bjest(\.js)?(?=\s|$)/,
  overrides: COVERAGE_OR_BAIL,
  instrument: (reportPath, names) => ({
    args: ["--coverage=false", "--json", `--outputFile=${reportPath}`, ...selecting("--testNamePattern", names)],
  }),
  canSelect: true,
  parse: ({ report }) => parseJest(report),
};

export const mocha: TestRunner = {
  language: "javascript",
  command: /\b_?mocha(?=\s|$)/,
  // It refuses a second reporter.
  overrides: /\s(--reporter|-R)[ =]\S+|\s(--bail|-b)(?=\s|$)/g,
  instrument: (reportPath, names) => ({
    args: ["--reporter=xunit", `--reporter-option=output=${reportPath}`, "--no-bail", ...selecting("--grep", names)],
  }),
  canSelect: true,
  parse: ({ report }) => parseJunit(report),
};

export const nodeTest: TestRunner = {
  language: "javascript",
  command: /\b(node|tsx)\b[^&|;]*? --test(?=\s|$)/,
  overrides: /\s--test-reporter(-destination)?[ =]\S+/g,
  instrument: (_, names) => ({ args: ["--test-reporter=tap", ...selecting("--test-name-pattern", names)] }),
  canSelect: true,
  parse: ({ stdout }) => parseTap(stdout),
};

export const tape: TestRunner = {
  language: "javascript",
  command: /\btape(?=\s|$)/,
  // A formatter would hide the TAP and the exit status.
  overrides: /\s*\|\s*(tap-[\w-]+|faucet|tnyan)[^&|;]*/g,
  instrument: () => ({}),
  canSelect: false,
  parse({ stdout, stderr }) {
    const results = parseTap(stdout);
    // Its plan comes last.
    const isCutOff = results.length > 0 && !/^1\.\.\d+/m.test(stdout);
    return isCutOff ? [...results, unstarted(`the tests after ${results.at(-1)?.id}`, errorIn(stderr))] : results;
  },
};
