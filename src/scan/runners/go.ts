import { groupBy } from "../../core/collections.js";
import { firstClue } from "../detect.js";
import { anyOf } from "./output.js";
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

function eventsIn(stdout: string): Event[] {
  return stdout.split("\n").flatMap((line) => {
    try {
      return JSON.parse(line) ?? [];
    } catch {
      return [];
    }
  });
}

const printedIn = (events: Event[]) => events.map(({ Output = "" }) => (PROGRESS.test(Output) ? "" : Output)).join("");

/** Packages that fail without starting a test: they do not compile, or their `init` or `TestMain` gives up. */
function unstartedIn(events: Event[]): TestResult[] {
  return [...groupBy(events, ({ Package = "" }) => Package)]
    .filter(([, own]) => own.some(({ Action }) => Action === "fail") && !own.some(({ Test }) => Test))
    .map(([name, own]) => unstarted(name, printedIn(own).trim()));
}

export const goTest: TestRunner = {
  language: "go",
  command: /\bgo test(?=\s|$)/,
  detect(repository) {
    const clue = firstClue(repository, [{ file: "**/*_test.go" }]);
    return clue && { command: "go test ./...", from: clue.path };
  },
  // vet judges style, and would analyse the standard library again on every run.
  instrument: (_, names) => ({ args: ["-json", "-vet=off", ...(names ? ["-run", `^(${anyOf(names)})$`] : [])] }),
  canSelect: true,
  parse({ stdout }) {
    const all = eventsIn(stdout);
    const tests = groupBy(
      all.filter(({ Test }) => Test),
      ({ Package, Test }) => `${Package}::${Test}`,
    );
    const results = [...tests].map(([id, events]): TestResult => {
      // A test that never ends took its process with it.
      const outcome = events.flatMap(({ Action }) => OUTCOMES[Action] ?? []).at(-1) ?? "failed";
      // A subtest is selected through its parent.
      const name = events[0]?.Test?.split("/")[0] ?? "";
      return { id, name, outcome, error: outcome === "failed" ? printedIn(events).trim() : "" };
    });
    return [...results, ...unstartedIn(all)];
  },
  plainOutput: (stdout) => printedIn(eventsIn(stdout)),
};
