import { expect, test } from "vitest";
import type { Program } from "../../src/core/program.js";
import type { Runner } from "../../src/language/runner.js";
import { processesWith, uniqueSeconds } from "../sandbox/support.js";

/** One language's way to say each thing, as the text of a program. */
interface Phrases {
  /** Needs a little of all that the others use up. It prints `name` if it got that, and found no file `left`. */
  neighbour(name: string): string;
  loop: string;
  /** Starts processes that sleep for `seconds` until no more will start, and ends. */
  fillProcesses(seconds: string): string;
  /** Runs a shell script, with the program's own stdout, and waits for the shell. */
  shell(script: string): string;
  /** Holds on to its memory for as long as the language lets it. */
  fillMemory: string;
  flood(stream: "stdout" | "stderr"): string;
  /** What else a program can do to this harness. */
  more: Record<string, string>;
}

/** One file may be as large as the disk, and reserving its blocks is quicker than writing them. */
const fill = (folder: string) => `fallocate -l $(($(stat -f -c '%a * %S' ${folder}))) ${folder}/left`;

/** What every language's harness must survive. */
export function containment(runner: () => Runner, programOf: (text: string) => Program, phrases: Phrases): void {
  const seconds = uniqueSeconds();
  const { shell } = phrases;
  test.each(
    Object.entries({
      loops: phrases.loop,
      "starts processes without end": phrases.fillProcesses(seconds),
      "leaves a process that writes": shell(`setsid sh -c 'while :; do : >left; done; : ${seconds}' &`),
      "fills memory": phrases.fillMemory,
      "fills its folder": shell(fill(".")),
      "fills /tmp": shell(fill("/tmp")),
      "fills /dev/shm": shell(fill("/dev/shm")),
      "locks its files": shell("mkdir -p left/a; : >left/a/b; chmod 0 left/a/b left/a left"),
      "floods stdout": phrases.flood("stdout"),
      "floods stderr": phrases.flood("stderr"),
      ...phrases.more,
    }),
  )("a batched program that %s costs only its own slot", async (_, text) => {
    // It is first once, as a harness that reports nothing must not pass for a broken one.
    const texts = [text, phrases.neighbour("first"), `${text}\n`, phrases.neighbour("second")];
    const runs = await runner().runBatch(texts.map((each) => ({ original: programOf(each), fixed: null })));
    expect(runs.map(([run]) => run)).toMatchObject([
      { status: expect.anything() },
      { status: 0, stdout: "first\n" },
      { status: expect.anything() },
      { status: 0, stdout: "second\n" },
    ]);
    expect(processesWith(seconds)).toEqual([]);
  });
}
