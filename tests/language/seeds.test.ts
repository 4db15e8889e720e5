import { expect, test } from "vitest";
import { zip } from "../../src/core/collections.js";
import { poolOf } from "../../src/generate/sources.js";
import { subjectFor } from "../support/subjects.js";

test.each([
  ["F541", "ruff"],
  ["noVar", "biome"],
])("every seed for %s of %s passes its type checker", async (rule, tool) => {
  const { language, runner } = await subjectFor(rule, tool);
  const seeds = poolOf(language);
  const rejected = zip(seeds, await runner.typeErrors(seeds)).filter(([, error]) => error !== null);
  expect(rejected.map(([{ text }, error]) => `${text}=> ${error}`)).toEqual([]);
});
