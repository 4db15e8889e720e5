import { expect, test } from "vitest";
import { EditReader } from "../../src/linter/edits.js";

const TEXT = "\uFEFF😀é\r\nab";
const editsIn = (field: string, more = {}) => {
  const fields = { start: "{start}", end: "{end}", text: "{text}", file: "{file}" };
  const reader = {
    format: "regex" as const,
    records: "(?<file>\\w):(?<start>\\d*)-(?<end>\\d+)=(?<text>\\S*)",
    fields,
  };
  return new EditReader({ reader, unit: "byte", ...more }, TEXT, (file) => file === "a").editsIn(field);
};

test.each([
  ["a:11-12=x", {}],
  ["a:8-9=x", { skipsBom: true }],
  ["a:6-7=x", { unit: "utf-16" }],
  ["a:5-6=x", { unit: "code-point" }],
  ["a:11-12=eA==", { base64: true }],
])("%s is the same edit under %j", (field, more) => {
  expect(editsIn(field, more)).toEqual([{ start: 6, end: 7, text: "x" }]);
});

test.each([
  ["reaches another file", "b:11-12=x"],
  ["ends beyond the file", "a:12-14=x"],
  ["starts inside a character", "a:4-7=x"],
  ["has no start", "a:-12=x"],
  ["overlaps the first", "a:3-9=x"],
])("a fix has no edits if one %s", (_, edit) => {
  expect(editsIn(`a:3-7=y ${edit}`)).toBeUndefined();
});

test("a fix that changes nothing has no edits", () => {
  expect(editsIn("a:11-12=a")).toBeUndefined();
});
