import { expect, test } from "vitest";
import { poolOf } from "../../src/generate/sources.js";
import { Language } from "../../src/language/language.js";

test("a seed keeps its last line, even one with no letter in it", async () => {
  const seeds = poolOf(await Language.load("cpp")).map(({ text }) => text);
  expect(seeds.length).toBeGreaterThan(100);
  expect(
    seeds.filter((text) => text.split("{").length !== text.split("}").length && !/["'].*[{}].*["']/.test(text)),
  ).toEqual([]);
});
