import { quote } from "shlex";
import { groupBy, unique } from "../../../core/collections.js";
import { shellWord } from "../../../report/shell.js";
import { firstClue } from "../../project/detect.js";
import { sumOf } from "./agreement.js";
import { helperPath, withHelpers, withPythonPlugins } from "./helpers.js";
import { countIn, linesLike } from "./output.js";
import { readRecords } from "./records.js";
import { parseJunit } from "./reports.js";
import type { Output, Reading, TestResult, TestRunner, Totals } from "./runner.js";

const PYTEST_CLUES = [
  { file: "{pytest.ini,.pytest.ini,pytest.toml,conftest.py,*/conftest.py}" },
  {
    file: "{pyproject.toml,tox.ini,setup.cfg,setup.py,noxfile.py,*requirements*.txt,requirements/*.txt}",
    pattern: "pytest",
  },
  { file: "**/{test_*,*_test}.py", pattern: "^(import pytest|from pytest|def test_)" },
];

export const PYTEST_OPTIONS = [
  "--tb=short",
  "--override-ini=junit_family=xunit1",
  "--continue-on-collection-errors",
  "--maxfail=0",
];

const SUMMARY = /^(=+ )?(\d+ [a-z ]+, )*\d+ [a-z ]+ in [\d.]+ ?s/;
const STOPPED = /^!+ .*(Interrupt|Exit|stopping after)|^INTERNALERROR>/m;

function totalsOf(summary: string, stdout: string): Totals {
  const failed = countIn(summary, "failed|errors?");
  // It counts a test again for an error in its teardown, and for each subtest that fails.
  const slack = /SUBFAIL|subtests/.test(stdout) ? failed : countIn(summary, "errors?");
  return { passed: countIn(summary, "passed|xpassed"), failed, slack };
}

/** The report has a case for each attempt at a test, and all but the last may look like a pass. */
function lastAttempts(cases: TestResult[]): TestResult[] {
  return [...groupBy(cases, ({ id }) => id).values()].flatMap((attempts) =>
    attempts.slice(-1).map((last) => ({ ...last, wasRetried: attempts.length > 1 })),
  );
}

function readPytest({ stdout, report }: Output, summaries: string[]): Reading {
  // An interrupted test leaves a case with no name.
  const cases = parseJunit(report(), (message) => message === "collection failure").filter(({ name }) => name);
  const totals = sumOf(summaries.map((summary) => totalsOf(summary, stdout)));
  // Two tests may also share an id.
  const hasAttempts = cases.filter(({ outcome }) => outcome === "passed").length > (totals?.passed ?? 0);
  const retried = new Set(report(".retried")?.split("\n"));
  return {
    results: (hasAttempts ? lastAttempts(cases) : cases).map((it) => ({
      ...it,
      wasRetried: it.outcome === "passed" && (it.wasRetried || retried.has(it.id)),
    })),
    totals,
    isCutOff: STOPPED.test(stdout),
  };
}

export const pytest: TestRunner = {
  language: "python",
  command: /\bpy\.?test\b/,
  overrides: /\s(--junit-?xml|--maxfail)[ =]\S+|\s(-x|--exitfirst)(?=\s|$)/g,
  detect(repository) {
    const clue = firstClue(repository, PYTEST_CLUES);
    return clue && { command: "python3 -m pytest", from: clue.path };
  },
  // Through the environment, the options reach pytest behind make or a script too.
  instrument(reportPath, { names, needlessFiles, without }) {
    // Where the command sets its own PYTHONPATH, our plugin does not load, and only -k selects.
    const keywords = unique(names?.map((name) => name.replace(/\[.*/s, "")) ?? []).join(" or ");
    const options = [
      `--junitxml=${reportPath}`,
      ...PYTEST_OPTIONS,
      ...needlessFiles.map((file) => `--ignore=${file}`),
      ...(names ? ["-k", keywords] : []),
    ];
    return withPythonPlugins(reportPath, ["pytest"], { without }, { PYTEST_ADDOPTS: options.map(quote).join(" ") });
  },
  canSelect: true,
  // An earlier summary is that of a pytest which a test ran.
  read: (output) => readPytest(output, linesLike(SUMMARY, output.stdout).slice(-1)),
};

/** Behind make or a script it may run twice, and the second report then takes the place of the first. */
export const hiddenPytest: TestRunner = {
  ...pytest,
  read: (output) => readPytest(output, linesLike(SUMMARY, output.stdout)),
};

const UNITTEST = "fixhunt_unittest.py";

export const unittest: TestRunner = {
  language: "python",
  command: /-m unittest(?=\s|$)/,
  detect(repository) {
    const clue = firstClue(repository, [{ file: "**/test*.py", pattern: "unittest" }]);
    if (!clue) return undefined;
    const folder = repository.inScanned(clue.path).split("/").slice(0, -1).join("/");
    // Discovery enters only packages.
    const isFound = !folder || repository.files.includes(clue.path.replace(/[^/]*$/, "__init__.py"));
    return { command: `python3 -m unittest discover${isFound ? "" : ` -s ${shellWord(folder)}`}`, from: clue.path };
  },
  instrument: (reportPath, selection) => ({
    ...withHelpers(reportPath, [UNITTEST, "fixhunt_choice.py"], selection),
    args: [helperPath(reportPath, UNITTEST)],
    replacesCall: true,
  }),
  canSelect: true,
  read: readRecords,
};
