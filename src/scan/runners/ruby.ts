import { groupBy } from "../../core/collections.js";
import { firstClue } from "../detect.js";
import type { Repository } from "../repository.js";
import { anyOf } from "./output.js";
import type { TestResult, TestRunner } from "./runner.js";

/** Only Bundler finds gems that it installed into a folder of the project. */
const bundled = (repository: Repository, command: string) =>
  firstClue(repository, [{ file: ".bundle/config", pattern: "BUNDLE_PATH" }]) ? `bundle exec ${command}` : command;

interface Example {
  id: string;
  full_description: string;
  status: string;
  exception?: { class: string; message: string; backtrace: string[] | null };
}

function parseExamples(report = ""): TestResult[] {
  try {
    return (JSON.parse(report).examples as Example[]).map(({ id, full_description, status, exception }) => ({
      id: full_description,
      // A description that RSpec made up cannot select its example.
      name: id,
      outcome: status === "passed" || status === "failed" ? status : "skipped",
      error: exception
        ? [`${exception.class}: ${exception.message.trim()}`, ...(exception.backtrace ?? []).slice(0, 5)].join("\n")
        : "",
    }));
  } catch {
    // A report that was cut off has no tests, which counts as their vanishing.
    return [];
  }
}

export const rspec: TestRunner = {
  language: "ruby",
  command: /(?<![\w.-])rspec(?=\s|$)/,
  overrides: /\s--fail-fast(=\d+)?(?=\s|$)/g,
  detect(repository) {
    const clue = firstClue(repository, [{ file: "spec/**/*_spec.rb", pattern: "^(?![^]*minitest)[^]*describe" }]);
    return clue && { command: bundled(repository, "rspec"), from: clue.path };
  },
  instrument: (reportPath, names = []) => ({
    args: ["--format=progress", "--format=json", `--out=${reportPath}`, "--no-fail-fast", "--order=defined", ...names],
  }),
  canSelect: true,
  parse: ({ report }) => parseExamples(report),
};

/** What a test prints comes between its name and its time. */
const RAN = /^(.+?#(test_.*?)) = [\s\S]*?\d+\.\d+ s = ([.FES])$/gm;

function parseVerbose(output: string): TestResult[] {
  const failures = output.split(/^ *(?:\d+\) )?(?:Failure|Error):\n/m).slice(1);
  const byTest = groupBy(failures, (text) => /^(.*?)(?: \[[^[\]]*:\d+\])?:$/m.exec(text)?.[1]);
  return [...output.matchAll(RAN)].map(([, id = "", name = "", mark]) => {
    const failure = byTest.get(id)?.[0] ?? "";
    return {
      id,
      name,
      outcome: mark === "." ? "passed" : mark === "S" ? "skipped" : "failed",
      error: failure.replace(/^.*\n|\n\d+ runs, [\s\S]*/g, "").trim(),
    };
  });
}

const VERBOSE = ["--verbose", "--seed=1"];
const LOAD_ALL = `ruby -Ilib -Itest -Ispec -e 'Dir["{test,spec}/**/{test_*,*_test,*_spec}.rb"].sort.each { |file| require "./#{file}" }' --`;

export const minitest: TestRunner = {
  language: "ruby",
  command: /\bruby (.*_test.*' --(?=\s|$)|(-\S+ )*\S*(test_\w+|_test)\.rb)/,
  detect(repository) {
    const clue = firstClue(repository, [{ file: "{test,spec}/**/*.rb", pattern: "[Mm]initest" }]);
    return clue && { command: bundled(repository, LOAD_ALL), from: clue.path };
  },
  instrument: (_, names) => ({ args: [...VERBOSE, ...(names ? [`--name=/^(${anyOf(names)})$/`] : [])] }),
  canSelect: true,
  parse: ({ stdout }) => parseVerbose(stdout),
};

/** Rake passes its options through a shell of its own, where a pattern of names would not survive. */
export const rakeTest: TestRunner = {
  language: "ruby",
  command: /\brake test\b/,
  instrument: () => ({ env: { TESTOPTS: VERBOSE.join(" ") } }),
  canSelect: false,
  parse: minitest.parse,
};
