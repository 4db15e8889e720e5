import { expect, test } from "vitest";
import { Language } from "../../src/language/language.js";
import { isCosmetic } from "../../src/triage/cause.js";
import { observed } from "../report/samples.js";

test.each([
  ["()=> a+1\n", "()=> a + 1\n", true],
  ["1function total() {\n  var a;\n}\n", "1function total() {\n  let a;\n}\n", true],
  ["Map(1) { 'a' => 1 }\n", "Map(1) { 'a' => 2 }\n", false],
  ["function\n", "object\n", false],
])("in JavaScript, %j against %j is cosmetic: %s", async (before, after, expected) => {
  const language = await Language.load("javascript");
  expect(isCosmetic(language, observed({ stdout: before }), observed({ stdout: after }))).toBe(expected);
});
