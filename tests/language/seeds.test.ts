import { expect, test } from "vitest";
import { zip } from "../../src/core/collections.js";
import { poolOf } from "../../src/generate/sources.js";
import { subjectFor } from "../support/subjects.js";

/** Code that a lint is about and a type checker also rejects, so that a seed for the lint cannot do without it. */
const LINTED = {
  py: [
    ...["super.__init__()", "super.append(", "(Base, Base)", "(list, object, list)", "raise NotImplemented"],
    ...["= classmethod(", "= staticmethod(", '("Point", x=int', "name: str = None"],
  ],
  mjs: [
    ...[".toSpliced()", "(a, b) => a > b)", "null ?? size", "=== NaN", '=== "String"', '!"size" in', "!box instanceof"],
    ...["options | {}", "new Date() - start", "size: 1, size: 2", "new Promise.resolve", '"UTF-8"'],
  ],
  cjs: ["\\101", "\\8"],
};

test.each([
  ["Python", "F541", "ruff"],
  ["JavaScript and TypeScript", "noVar", "biome"],
])("the seeds of %s pass their type checkers", async (_, rule, tool) => {
  const { language, runner } = await subjectFor(rule, tool);
  const seeds = poolOf(language).filter(({ text, extension }) => !LINTED[extension]?.some((it) => text.includes(it)));
  const rejected = zip(seeds, await runner.typeErrors(seeds)).filter(([, error]) => error !== null);
  expect(rejected.map(([{ text }, error]) => `${text}${error}`)).toEqual([]);
});
