import { expect, test } from "vitest";
import { Language } from "../../src/language/language.js";

const language = await Language.load("ruby");
const completed = (text: string) => language.module.complete({ text, extension: "rb" }, language)[0];

test.each(["private def foo\nend\n", "include Comparable\n", "attr_reader :bar\n", "class Foo\nend\n"])(
  "the value of a declaration is not printed: %j",
  (text) => expect(completed(text)).toMatch(new RegExp(`^${text}`, "m")),
);

test("the value of a bare expression is printed", () => {
  expect(completed("[1].include?(1)\n")).toBe("p([1].include?(1))\n");
});
