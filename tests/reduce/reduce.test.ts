import fc from "fast-check";
import { expect, test } from "vitest";
import { poolOf } from "../../src/generate/sources.js";
import { Language } from "../../src/language/language.js";
import { reduce, sizeOf } from "../../src/reduce/reduce.js";
import { createScreen } from "../../src/screen/screen.js";
import { subjectFor } from "../support/subjects.js";

const python = await Language.load("python");

test("a reduced program is no larger and still has what was asked for", async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...poolOf(python)), fc.nat(), async (program, choice) => {
      const names = python.lexicon.names(program.text);
      const has = ({ text }) => text.includes(names[choice % names.length]);
      const reduced = await reduce(python, program, async (programs) => programs.map(has));
      expect(has(reduced)).toBe(true);
      expect(sizeOf(python, reduced.text)).toBeLessThanOrEqual(sizeOf(python, program.text));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("harness, dead code and odd layout go, and a wrong value stays a wrong value", async () => {
  const screen = createScreen(await subjectFor("UP018", "ruff@0.9.6"));
  const text =
    "import os\n\ndef main():  # note\n    unused = [1, 2]\n    result = (\n        int(-3) ** 2\n    )\n    print(result, 'done')\nmain()\n";
  const wrongValue = async (programs) =>
    (await screen(programs)).map((result) => result.difference?.change === "value");
  expect((await reduce(python, { text, extension: "py" }, wrongValue)).text).toBe("print(int(-3) ** 2)\n");
});
