import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits, replacement } from "../../src/language/edit.js";
import { hunksOf } from "../../src/language/hunks.js";
import { Language } from "../../src/language/language.js";

const python = await Language.load("python");
const code = fc.string({
  unit: fc.constantFrom("a", "b", " ", "\n", "(", ")", '"', "1", "é", "😀", "\\"),
  maxLength: 30,
});

test("edits inside a wrapped span still apply, and move in with it", () => {
  const wrap = { start: 0, end: 7, parts: ["if x:\n    ", ""], indent: "    " };
  expect(applyEdits("a\nb = c\n", [replacement({ start: 6, end: 7 }, "f(\n)"), wrap])).toBe(
    "if x:\n    a\n    b = f(\n    )\n",
  );
});

test("wrappers never lose or reorder the text, however they overlap", () => {
  const wrapper = fc
    .tuple(fc.nat(10), fc.nat(10))
    .map(([a, b]) => ({ start: Math.min(a, b), end: Math.max(a, b), parts: ["<", ">"] }));
  fc.assert(
    fc.property(fc.array(wrapper, { maxLength: 5 }), (edits) => {
      expect(applyEdits("0123456789", edits).replace(/[<>]/g, "")).toBe("0123456789");
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("the hunks between two texts turn one into the other", () => {
  fc.assert(
    fc.property(code, code, (from, to) => {
      const edits = hunksOf(python, from, to).map((hunk) => replacement(hunk, hunk.added));
      expect(applyEdits(from, edits)).toBe(to);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("programs that differ only in names count as one", () => {
  const { lexicon } = python;
  expect(lexicon.withoutNames("for a in b: f(a)")).toBe(lexicon.withoutNames("for row in rows: print(row)"));
  expect(lexicon.withoutNames('f("a")')).not.toBe(lexicon.withoutNames('f("b")'));
});
