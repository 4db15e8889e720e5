import { shellCommand } from "../../../report/shell.js";
import { firstClue } from "../../project/detect.js";
import type { Repository } from "../../project/repository.js";
import { sumOf } from "./agreement.js";
import { helperPath, withHelpers } from "./helpers.js";
import { countIn, linesLike } from "./output.js";
import { readRecords } from "./records.js";
import type { TestRunner, Totals } from "./runner.js";

/** Only Bundler finds gems that it installed into a folder of the project. */
const bundled = (repository: Repository, command: string) =>
  firstClue(repository, [{ file: ".bundle/config", pattern: "BUNDLE_PATH" }]) ? `bundle exec ${command}` : command;

const RECORDER = "fixhunt_recorder.rb";
/** RUBYOPT cannot hold a path with a space, which the project's may be. */
const LINK = `/tmp/${RECORDER}`;

/** Minitest's or test-unit's. */
const SUMMARY = /^\d+ (runs|tests), \d+ assertions, \d+ failures, \d+ errors, /;

function totalsOf(summary: string): Totals {
  const failed = countIn(summary, "failures|errors");
  const others = failed + countIn(summary, "skips|pendings|omissions");
  // test-unit counts each fault of a test.
  const slack = summary.includes("omissions") ? others : 0;
  return { passed: countIn(summary, "runs|tests") - others, failed, slack };
}

/** One recorder serves every framework. It goes through the environment, and so gets past Rake and Bundler. */
const recorded: Pick<TestRunner, "language" | "instrument" | "canSelect" | "read"> = {
  language: "ruby",
  instrument(reportPath, selection) {
    const { files, env } = withHelpers(reportPath, [RECORDER], selection);
    return {
      files,
      env: { ...env, SEED: "1", SPEC_OPTS: "--format=progress --no-fail-fast --order=defined" },
      before: [
        shellCommand(["ln", "-sf", helperPath(reportPath, RECORDER), LINK]),
        `export RUBYOPT="$RUBYOPT -r${LINK}"`,
      ],
    };
  },
  canSelect: true,
  read(output) {
    const { runs, ...reading } = readRecords(output);
    const summaries = linesLike(SUMMARY, output.stdout);
    // A project's own reporter may print none, and a test may print one.
    const printed = summaries.length === runs || runs === 1 ? summaries.slice(-runs) : [];
    return { ...reading, totals: reading.totals ?? sumOf(printed.map(totalsOf)) };
  },
};

export const rspec: TestRunner = {
  ...recorded,
  command: /(?<![\w.-])(parallel_)?rspec(?=\s|$)/,
  detect(repository) {
    const clue = firstClue(repository, [{ file: "spec/**/*_spec.rb", pattern: "^(?![^]*minitest)[^]*describe" }]);
    return clue && { command: bundled(repository, "rspec"), from: clue.path };
  },
};

const LOAD_ALL = `ruby -Ilib -Itest -Ispec -e 'Dir["{test,spec}/**/{test_*,*_test,*_spec}.rb"].sort.each { |file| require "./#{file}" }' --`;

/** A framework that runs its tests once their files have loaded. */
const loaded = (pattern: string): TestRunner => ({
  ...recorded,
  command: /\bruby (.*_test.*' --(?=\s|$)|(-\S+ )*\S*(test_\w+|_test)\.rb)/,
  overrides: /\s--(fail-fast|stop-on-failure)(?=\s|$)/g,
  detect(repository) {
    const clue = firstClue(repository, [{ file: "{test,spec}/**/*.rb", pattern }]);
    return clue && { command: bundled(repository, LOAD_ALL), from: clue.path };
  },
});

export const minitest = loaded("[Mm]initest");
export const testUnit = loaded("test[/-]unit|Test::Unit");
export const rakeTest: TestRunner = { ...recorded, command: /\brake test\b/ };
