import { expect, test } from "vitest";
import { withFixes } from "../../src/linter/edits.js";
import { subjectFor } from "../support/subjects.js";

test.each([
  ["ruff", "UP018", "é = 0 or(bool)()\n", "é = 0 orFalse\n"],
  ["ruff", "UP018", "x = 1\n", undefined],
])("%s gives the text that %s made of %j", async (tool, rule, text, attempted) => {
  const { linter, selection } = await subjectFor(rule, tool);
  expect(await linter.attempted(selection, { text, extension: "py" })).toBe(attempted);
});

test("a pass applies a shared edit once, and leaves a fix that touches an earlier one for the next", () => {
  const edit = (start: number, end: number, text: string) => ({ start, end, text });
  const shared = edit(0, 0, "+");
  const fixes = [[shared, edit(1, 2, "B")], [edit(2, 3, "C")], [], [shared, edit(4, 5, "E")]];
  expect(withFixes("abcde", fixes)).toBe("+aBcdE");
});
