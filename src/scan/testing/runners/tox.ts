import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import which from "which";
import { loadProjectSpec } from "../../../language/project.js";
import { shellWord } from "../../../report/shell.js";
import { firstClue } from "../../project/detect.js";
import { toxEnvironments } from "../../project/installed/tox.js";
import type { Repository } from "../../project/repository.js";
import { disagreementOf, resultsIn, resultsOfStep } from "./agreement.js";
import { withPythonPlugins } from "./helpers.js";
import { jsonLines, linesLike } from "./output.js";
import { PYTEST_OPTIONS, pytest, unittest } from "./python.js";
import { type Output, type Printed, type TestRunner, unstarted } from "./runner.js";

const CLUES = [
  { file: "{tox.ini,tox.toml}" },
  { file: "{pyproject.toml,setup.cfg}", pattern: "^\\[(tool\\.tox|tox:tox)\\b" },
];
/** The others are usually for linters and docs. */
const FOR_TESTS = /^(py(py)?[\d.]*(-|$)|\d\.\d+|tests?$|unit)/;

/** A command that tox ran, as our plugin records it. */
interface Command extends Printed {
  env: string;
  text: string;
  /** What its reports have after the path of tox's own. */
  suffix: string;
  status: number;
}

/** Whether the project's environment has a program, or with no such environment, this machine. */
function hasProgram({ root, folder }: Repository, name: string): boolean {
  const bins = [folder, "."].flatMap((place) => loadProjectSpec("python").path.map((bin) => join(root, place, bin)));
  const own = bins.find((bin) => existsSync(bin));
  return own ? existsSync(join(own, name)) : which.sync(name, { nothrow: true }) !== null;
}

function readCommand({ env, text, suffix, status, stdout, stderr }: Command, { report }: Output) {
  const own = { stdout, stderr, report: (more = "") => report(suffix + more) };
  const runner = own.report() ? pytest : own.report(".records") ? unittest : undefined;
  const reading = runner?.read(own) ?? { results: [] };
  const output = `${stdout}\n${stderr}`;
  const results = resultsOfStep({
    text,
    hasRunner: Boolean(runner),
    status,
    results: resultsIn(reading, output),
    output,
  });
  const disagreement = disagreementOf(reading, runner?.command.test(text) ? status : undefined);
  return {
    results: results.map((result) => ({ ...result, id: `${env}: ${result.id}` })),
    disagreement: disagreement && `${disagreement} (${env}: ${text})`,
  };
}

export const tox: TestRunner = {
  language: "python",
  command: /(?<![\w.=-])tox(?=\s|$)/,
  // It could not fill a new environment without a network.
  overrides: /(?<=\btox\b(?:(?! -- )[^&|;])*)\s(-r|--recreate|--fail-fast)(?=\s|$)/g,
  detect(repository) {
    const clue = firstClue(repository, CLUES);
    const environment = toxEnvironments(repository)
      .map((path) => basename(path))
      .find((name) => FOR_TESTS.test(name));
    if (!clue || !environment || !hasProgram(repository, "tox")) return undefined;
    const runsWithout =
      hasProgram(repository, "pytest") && (pytest.detect?.(repository) ?? unittest.detect?.(repository));
    return runsWithout ? undefined : { command: `tox -e ${shellWord(environment)}`, from: clue.path };
  },
  instrument: (reportPath, selection) =>
    withPythonPlugins(reportPath, ["tox", "pytest"], selection, {
      FIXHUNT_PYTEST_OPTIONS: PYTEST_OPTIONS.join(" "),
      TOX_SKIP_PKG_INSTALL: "1",
      TOX_HASH_SEED: "1",
      // So that an environment which is missing fails at once.
      PIP_NO_INDEX: "1",
    }),
  canSelect: true,
  read(output) {
    const commands = jsonLines<Command>(output.report(".commands"));
    const readings = commands.map((command) => readCommand(command, output));
    const idle = linesLike(/^ {2}\S+: FAIL\b/, output.stdout)
      .map((line) => line.trim().split(": ")[0] ?? "")
      .filter((name) => !commands.some(({ env }) => env === name));
    const notSetUp = idle.map((name) => unstarted(name, "tox could not set this environment up without a network"));
    return {
      results: [...readings.flatMap(({ results }) => results), ...notSetUp],
      disagreement: readings.find(({ disagreement }) => disagreement)?.disagreement,
    };
  },
};
