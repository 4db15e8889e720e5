import { groupBy } from "../../../core/collections.js";
import { firstClue } from "../../project/detect.js";
import { exactly, jsonLines } from "./output.js";
import { type TestResult, type TestRunner, unstarted } from "./runner.js";

/** A line of `go test -json`. */
interface Event {
  Action: string;
  Package?: string;
  Test?: string;
  Output?: string;
}

const OUTCOMES: Record<string, TestResult["outcome"]> = { pass: "passed", fail: "failed", skip: "skipped" };
const PROGRESS = /^\s*(?:=== [A-Z]+|--- [A-Z]+:) /;

const isFailure = ({ Action }: Event) => Action === "fail";

const printedIn = (events: Event[]) => events.map(({ Output = "" }) => (PROGRESS.test(Output) ? "" : Output)).join("");

/**
 * Packages in which tests could not run: they do not compile, their `init` or `TestMain` gives up, or a test takes
 * the process with it. Only a package that gets through its tests prints a bare PASS or FAIL.
 */
function unstartedIn(events: Event[]): TestResult[] {
  return [...groupBy(events, ({ Package = "" }) => Package)].flatMap(([name, all]) => {
    const own = all.filter(({ Test }) => !Test);
    const isCutOff = own.length < all.length && !all.some(({ Output = "" }) => /^(PASS|FAIL)\n$/.test(Output));
    const isUnexplained = own.some(isFailure) && !all.some((event) => event.Test && isFailure(event));
    return isCutOff || isUnexplained ? [unstarted(name, printedIn(all).trim())] : [];
  });
}

function resultOf(id: string, events: Event[]): TestResult {
  // With -count, a test ends several times. One that never ends took its process with it.
  const ends = events.flatMap(({ Action }) => OUTCOMES[Action] ?? []);
  // The package's own end is then put down to it, so only the line that the test prints shows that it ended.
  const count = (text: string) => events.filter(({ Test, Output }) => Output?.includes(`${text} ${Test}`)).length;
  const hasEnded = count("--- PASS:") + count("--- SKIP:") >= count("=== RUN  ");
  const outcome = (hasEnded && !ends.includes("failed") && ends.at(-1)) || "failed";
  // A subtest is selected through its parent.
  const name = events[0]?.Test?.split("/")[0] ?? "";
  return { id, name, outcome, error: outcome === "failed" ? printedIn(events).trim() : "" };
}

export const goTest: TestRunner = {
  language: "go",
  command: /\bgo test(?=\s|$)/,
  overrides: /\s--?failfast(=\w+)?(?=\s|$)/g,
  detect(repository) {
    const clue = firstClue(repository, [{ file: "**/*_test.go" }]);
    return clue && { command: "go test ./...", from: clue.path };
  },
  // vet judges style, and would analyse the standard library again on every run.
  instrument: (_, { names, without }) => ({
    args: ["-json", "-vet=off", ...exactly("-run", names), ...exactly("-skip", without)],
  }),
  canSelect: true,
  read({ stdout }) {
    const all = jsonLines<Event>(stdout);
    const tests = groupBy(
      // A benchmark has no end unless it fails.
      all.filter(({ Test }) => Test && !Test.startsWith("Benchmark")),
      ({ Package, Test }) => `${Package}::${Test}`,
    );
    return { results: [...[...tests].map(([id, events]) => resultOf(id, events)), ...unstartedIn(all)] };
  },
  plainOutput: (stdout) => printedIn(jsonLines(stdout)),
};
