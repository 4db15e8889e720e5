import fc from "fast-check";
import { expect, test } from "vitest";
import { poolOf } from "../../src/generate/sources.js";
import { Language } from "../../src/language/language.js";
import { Traits } from "../../src/language/traits.js";
import { reduce, sizeOf } from "../../src/reduce/reduce.js";
import { createScreen } from "../../src/screen/screen.js";
import { subjectFor } from "../support/subjects.js";

const python = await Language.load("python");

const isIllTyped = async (programs) => programs.map(() => false);
const oddness = (program) => Traits.of(python).oddness(python.parse(program));

test("a reduced program still has what was asked for, is no odder, and is longer only to be plainer", async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...poolOf(python)), fc.nat(), async (program, choice) => {
      const names = python.lexicon.names(program.text);
      const has = ({ text }) => text.includes(names[choice % names.length]);
      const reduced = await reduce(python, program, { stillFails: async (programs) => programs.map(has), isIllTyped });
      expect(has(reduced)).toBe(true);
      const growth = oddness(reduced) - oddness(program) || sizeOf(python, reduced.text) - sizeOf(python, program.text);
      expect(growth).toBeLessThanOrEqual(0);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("harness, dead code and odd layout go, and a wrong value stays a wrong value", async () => {
  const screen = createScreen(await subjectFor("UP018", "ruff@0.9.6"));
  const text =
    "import os\n\ndef main():  # note\n    unused = [1, 2]\n    result = (\n        int(-3) ** 2\n    )\n    print(result, 'done')\nmain()\n";
  const stillFails = async (programs) =>
    (await screen(programs)).map((result) => result.difference?.change === "value");
  const reduced = await reduce(python, { text, extension: "py" }, { stillFails, isIllTyped });
  expect(reduced.text).toBe("print(int(-3) ** 2)\n");
});

test("a well-typed program is not shortened into an ill-typed one", async () => {
  const reduced = await reduce(
    python,
    { text: 'size = 1\nprint(int("12", 8))\n', extension: "py" },
    {
      stillFails: async (programs) => programs.map(({ text }) => text.includes("int(")),
      isIllTyped: async (programs) => programs.map(({ text }) => !text.includes('int("12", 8)')),
    },
  );
  expect(reduced.text).toBe('int("12", 8)\n');
});

test("the programs that a long one is tried as add up to a bounded multiple of its length", async () => {
  const lines = Array.from({ length: 1000 }, (_, at) => `size_${at} = ${at}`);
  const text = `${lines.toSpliced(700, 0, "wanted()").join("\n")}\n`;
  let tried = 0;
  const stillFails = async (programs) =>
    programs.map((program) => {
      tried += program.text.length;
      return program.text.includes("wanted()");
    });
  expect((await reduce(python, { text, extension: "py" }, { stillFails, isIllTyped })).text).toBe("wanted()\n");
  expect(tried).toBeLessThan(200 * text.length);
});
