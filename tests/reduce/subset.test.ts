import fc from "fast-check";
import { expect, test } from "vitest";
import { minimalSubset } from "../../src/reduce/subset.js";
import { guiltySets } from "../../src/scan/breaks/guilty-sets.js";

const items = Array.from({ length: 24 }, (_, index) => `r${index}`);

test("the subset fails and no one item can go, even where one item can hide another's failure", async () => {
  await fc.assert(
    fc.asyncProperty(fc.func(fc.boolean()), async (oracle) => {
      const fails = async (some) => some.length === 8 || (some.length > 0 && oracle(some.toSorted().join()));
      const subset = await minimalSubset(items.slice(0, 8), fails);
      expect(await fails(subset)).toBe(true);
      for (const item of subset) expect(await fails(subset.filter((other) => other !== item))).toBe(false);
    }),
    { seed: 1 },
  );
});

test("splitting gives only sets that are guilty, and one rule among many in few runs", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.subarray(items, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 3 }),
      async (guilty) => {
        const asked = new Set();
        const breaks = async (rules) =>
          asked.add(rules.join()) && guilty.some((set) => set.every((rule) => rules.includes(rule)));
        const sets = await guiltySets(items, [], breaks);
        expect(sets).not.toHaveLength(0);
        for (const set of sets) expect(guilty).toContainEqual(set);
        if (guilty.flat().length === 1) expect(asked.size).toBeLessThanOrEqual(items.length / 2);
      },
    ),
    { seed: 1 },
  );
});
