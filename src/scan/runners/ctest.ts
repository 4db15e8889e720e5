import { firstClue } from "../detect.js";
import { anyOf } from "./output.js";
import { parseJunit } from "./reports.js";
import type { TestRunner } from "./runner.js";

export const ctest: TestRunner = {
  name: "ctest",
  language: "cpp",
  command: /\bctest(?=\s|$)/,
  detect(repository) {
    const clue = firstClue(repository, [{ file: "**/CMakeLists.txt", pattern: "add_test|_discover_tests" }]);
    return clue && { command: "cmake -S . -B build && cmake --build build && ctest --test-dir build", from: clue.path };
  },
  instrument: (reportPath, names) => ({ args: ["--output-junit", reportPath, ...(names ? ["-R", anyOf(names)] : [])] }),
  canSelect: true,
  parse: ({ report }) => parseJunit(report, ({ message }) => message === "Unable to find executable"),
};
