import { loadProjectSpec } from "../../language/project.js";
import { firstClue, testSwitchesOf } from "../detect.js";
import { anyOf } from "./output.js";
import { parseJunit } from "./reports.js";
import type { TestRunner } from "./runner.js";

export const ctest: TestRunner = {
  language: "cpp",
  command: /\bctest(?=\s|$)/,
  detect(repository) {
    const clue = firstClue(repository, [{ file: "**/CMakeLists.txt", pattern: "add_test|_discover_tests" }]);
    const configure = ["cmake -S . -B build", ...testSwitchesOf(repository, loadProjectSpec(this.language))].join(" ");
    return clue && { command: `${configure} && cmake --build build && ctest --test-dir build`, from: clue.path };
  },
  instrument: (reportPath, names) => ({ args: ["--output-junit", reportPath, ...(names ? ["-R", anyOf(names)] : [])] }),
  canSelect: true,
  parse: ({ report }) => parseJunit(report, ({ message }) => message === "Unable to find executable"),
};
