import { quote } from "shlex";
import { groupBy, unique } from "../../core/collections.js";
import { shellWord } from "../../report/shell.js";
import { firstClue } from "../detect.js";
import { parseJunit } from "./reports.js";
import type { TestResult, TestRunner } from "./runner.js";

const PYTEST_CLUES = [
  { file: "{pytest.ini,.pytest.ini,pytest.toml,conftest.py,*/conftest.py}" },
  {
    file: "{pyproject.toml,tox.ini,setup.cfg,setup.py,noxfile.py,*requirements*.txt,requirements/*.txt}",
    pattern: "pytest",
  },
  { file: "**/{test_*,*_test}.py", pattern: "^(import pytest|from pytest|def test_)" },
];

export const pytest: TestRunner = {
  language: "python",
  worksBehindScripts: true,
  command: /\bpy\.?test\b/,
  overrides: /\s(--junit-?xml|--maxfail)[ =]\S+|\s(-x|--exitfirst)(?=\s|$)/g,
  detect(repository) {
    const clue = firstClue(repository, PYTEST_CLUES);
    return clue && { command: "python3 -m pytest", from: clue.path };
  },
  // Through the environment, the options reach pytest behind make, tox or a script too.
  instrument(reportPath, names, needlessFiles) {
    const keywords = unique(names?.map((name) => name.replace(/\[.*/s, "")) ?? []).join(" or ");
    const options = [
      `--junitxml=${reportPath}`,
      "--tb=short",
      "--override-ini=junit_family=xunit1",
      ...needlessFiles.map((file) => `--ignore=${file}`),
      "--continue-on-collection-errors",
      "--maxfail=0",
      ...(names ? ["-k", keywords] : []),
    ];
    return {
      env: {
        PYTEST_ADDOPTS: options.map(quote).join(" "),
      },
    };
  },
  canSelect: true,
  parse: ({ report }) => parseJunit(report, ({ message }) => message === "collection failure"),
};

const STARTED = /^(\w+) \(([\w.]+)\)(?:\n.*?)? \.\.\. /gm;
const ENDED = /(ok|FAIL|ERROR|skipped .*|expected failure|unexpected success)$/m;

function parseVerbose(output: string): TestResult[] {
  const [listing = "", ...failures] = output.split(/^={70}\n/m);
  const byTest = groupBy(failures, (failure) => /\w+ \([\w.]+\)/.exec(failure)?.[0]);
  const starts = [...listing.matchAll(STARTED)];
  return starts.flatMap(({ 0: whole, 1: name = "", 2: owner = "", index }, place) => {
    const ending = ENDED.exec(listing.slice(index + whole.length, starts[place + 1]?.index))?.[1];
    if (!ending) return [];
    const error = byTest.get(`${name} (${owner})`)?.[0] ?? "";
    const outcome = ending === "ok" ? "passed" : /^(skipped|expected)/.test(ending) ? "skipped" : "failed";
    const traceback =
      error
        .split(/^-{70}\n/m)[1]
        ?.trim()
        .split("\n") ?? [];
    // The error's own line goes first, as in the other runners' reports.
    const summary = traceback.find((line) => /^\w[\w.]*(:|$)/.test(line)) ?? "";
    return {
      id: owner.endsWith(`.${name}`) ? owner : `${owner}.${name}`,
      name,
      outcome,
      error: [summary, ...traceback].join("\n").trim(),
      isUnstarted: owner.startsWith("unittest.loader._FailedTest"),
    };
  });
}

export const unittest: TestRunner = {
  language: "python",
  command: /-m unittest( discover)?/,
  overrides: /\s(-f|--failfast|-q|--quiet)(?=\s|$)/g,
  detect(repository) {
    const clue = firstClue(repository, [{ file: "**/test*.py", pattern: "unittest" }]);
    if (!clue) return undefined;
    const folder = repository.inScanned(clue.path).split("/").slice(0, -1).join("/");
    // Discovery enters only packages.
    const isFound = !folder || repository.files.includes(clue.path.replace(/[^/]*$/, "__init__.py"));
    return { command: `python3 -m unittest discover${isFound ? "" : ` -s ${shellWord(folder)}`}`, from: clue.path };
  },
  instrument: (_, names = []) => ({ args: ["-v", "-b", ...names.flatMap((name) => ["-k", name])] }),
  canSelect: true,
  parse: ({ stderr }) => parseVerbose(stderr),
};
