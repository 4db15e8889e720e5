import { expect, test } from "vitest";
import type { Observation } from "../../src/core/observation.js";
import { diffLines } from "../../src/report/diff.js";
import { transcript } from "../../src/report/outputs.js";
import { observed, sample } from "./samples.js";

type Fields = Partial<Observation>;
const shown = (run: Fields, other: Fields) => transcript(observed(run), observed(other)).map(({ text }) => text);

const numbers = Array.from({ length: 1000 }, (_, index) => `${index}\n`).join("");
const wide = "x".repeat(5000);

test.each<[string, Fields, Fields]>([
  ["a carriage return", { stdout: "a\r\n" }, { stdout: "a\n" }],
  ["a space at the end", { stdout: "a \n" }, { stdout: "a\n" }],
  ["the final newline", { stdout: "a" }, { stdout: "a\n" }],
  ["the final newline of a long output", { stdout: numbers.trim() }, { stdout: numbers }],
  ["an empty line", { stdout: "\n" }, { stdout: "" }],
  ["the end of a long output", { stdout: `${numbers}more\n` }, { stdout: numbers }],
  ["the middle of a long line", { stdout: `${wide}1${wide}` }, { stdout: `${wide}2${wide}` }],
  ["the exit status", { status: 3 }, {}],
  ["a hang", { status: "hang" }, {}],
  ["the error", { status: 1, error: "KeyError" }, { status: 1, error: "TypeError" }],
  ["an empty file", { files: { constructor: "" } }, {}],
  ["bytes that are not text", { files: { a: "\xff" } }, { files: { a: "\xfe" } }],
])("a difference in %s can be seen, briefly", (_, a, b) => {
  const [left, right] = [shown(a, b).join("\n"), shown(b, a).join("\n")];
  expect(left.replace(/\s/g, "")).not.toBe(right.replace(/\s/g, ""));
  expect(left.length + right.length).toBeLessThan(600);
});

test("a long output is cut around its first difference", () => {
  const lines = shown({ stdout: numbers.replace("500", "changed") }, { stdout: numbers });
  expect(lines.slice(0, 5)).toEqual(["[497 identical lines]", "497", "498", "499", "changed"]);
  expect(lines.at(-1)).toBe("[491 more lines]");
});

test("an error comes with its message", () => {
  const stderr = 'Traceback:\n  File "main.py"\nKeyError: 3\n';
  expect(shown({ status: 1, error: "KeyError", stderr }, {})).toEqual(["[raises KeyError: 3]"]);
});

test("only changed files are shown, as text", () => {
  const files = { same: "x", out: Buffer.from("café\n").toString("latin1") };
  expect(shown({ files }, { files: { same: "x" } })).toEqual(["[writes out:]", "café"]);
});

test("a fix that changes thousands of lines is shown from its first change", () => {
  const program = `kept\n${"x = 'a'\n".repeat(20_000)}`;
  const lines = diffLines(sample({ program, fixed: program.replaceAll("'", '"') })).map(({ text }) => text);
  expect(lines).toEqual(expect.arrayContaining(["[line 2]", "- x = 'a'", '+ x = "a"', "[many more changes]"]));
});
