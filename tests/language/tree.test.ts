import fc from "fast-check";
import { expect, test } from "vitest";
import { poolOf } from "../../src/generate/sources.js";
import { Language } from "../../src/language/language.js";
import { contains, smallest } from "../../src/language/tree.js";

test.each(["python", "javascript"])("a search by position in %s finds what a look at every node finds", async (id) => {
  const language = await Language.load(id);
  const spanOf = (node) => node && [node.start, node.end];
  const roles = fc.constantFrom("statement", "block", "expression", "operand", "name");
  const agrees = (program, role, offset, length) => {
    const tree = language.parse(program);
    const start = offset % (program.text.length + 1);
    const span = { start, end: start + length };
    const all = tree.find(role);
    expect(spanOf(tree.enclosing(role, span))).toEqual(spanOf(smallest(all.filter((node) => contains(node, span)))));
    const inside = all.filter((node) => node.start >= span.start && node.start < span.end);
    expect(tree.startingIn(role, span).map(spanOf)).toEqual(inside.map(spanOf));
  };
  const programs = fc.constantFrom(...poolOf(language));
  fc.assert(fc.property(programs, roles, fc.nat(), fc.constantFrom(0, 0, 1, 3, 40), agrees), {
    seed: 1,
    numRuns: 1000,
  });
});
