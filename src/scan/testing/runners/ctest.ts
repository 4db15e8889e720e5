import { loadProjectSpec } from "../../../language/project.js";
import { firstClue, testSwitchesOf } from "../../project/detect.js";
import { countIn, exactly, linesLike } from "./output.js";
import { parseJunit } from "./reports.js";
import type { TestRunner, Totals } from "./runner.js";

/** Its report calls these skipped, and its summary failed. */
const NOT_RUN = /^(Unable to find executable|Required Files Missing|Fixture dependency failed|Missing Configuration)/;

function totalsIn(stdout: string): Totals | undefined {
  const summary = linesLike(/^\d+% tests passed.* out of \d+$/, stdout).at(-1);
  if (!summary) return undefined;
  const failed = countIn(summary, "tests failed");
  const skipped = linesLike(/^\s+\d+ - .* \(Skipped\)/, stdout).length;
  return { passed: Number(summary.split(" ").at(-1)) - failed - skipped, failed };
}

export const ctest: TestRunner = {
  language: "cpp",
  command: /\bctest(?=\s|$)/,
  // Its report shows only a test's last attempt.
  overrides: /\s--stop-on-failure(?=\s|$)|\s--repeat[ =](until-pass|after-timeout):\d+/g,
  detect(repository) {
    const clue = firstClue(repository, [{ file: "**/CMakeLists.txt", pattern: "add_test|_discover_tests" }]);
    const configure = ["cmake -S . -B build", ...testSwitchesOf(repository, loadProjectSpec(this.language))].join(" ");
    return clue && { command: `${configure} && cmake --build build && ctest --test-dir build`, from: clue.path };
  },
  instrument: (reportPath, { names, without }) => ({
    args: ["--output-junit", reportPath, ...exactly("-R", names), ...exactly("-E", without)],
  }),
  canSelect: true,
  read: ({ stdout, report }) => ({
    results: parseJunit(report(), (message) => NOT_RUN.test(message)),
    totals: totalsIn(stdout),
  }),
};
