import { groupBy } from "../../core/collections.js";
import { firstClue } from "../detect.js";
import { anyOf } from "./output.js";
import type { TestResult, TestRunner } from "./runner.js";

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

export const goTest: TestRunner = {
  name: "go test",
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
    const tests = groupBy(
      eventsIn(stdout).filter(({ Test }) => Test),
      ({ Package, Test }) => `${Package}::${Test}`,
    );
    return [...tests].map(([id, events]) => {
      // A test that never ends took its process with it.
      const outcome = events.flatMap(({ Action }) => OUTCOMES[Action] ?? []).at(-1) ?? "failed";
      // A subtest is selected through its parent.
      const name = events[0]?.Test?.split("/")[0] ?? "";
      return { id, name, outcome, error: outcome === "failed" ? printedIn(events).trim() : "" };
    });
  },
  plainOutput: (stdout) => printedIn(eventsIn(stdout)),
};
