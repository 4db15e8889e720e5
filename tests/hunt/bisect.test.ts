import fc from "fast-check";
import { expect, test } from "vitest";
import { edgeOf } from "../../src/hunt/bisect.js";

const history = fc.record({ withBug: fc.integer({ min: 1, max: 40 }), without: fc.nat(40) });
const releasesOf = (length: number) => Array.from({ length }, (_, index) => `${index}`);

test("it finds the exact edge in few probes", async () => {
  const law = fc.asyncProperty(history, async ({ withBug, without }) => {
    let probes = 0;
    const edge = await edgeOf(
      releasesOf(withBug + without),
      async (version) => ++probes > 0 && Number(version) < withBug,
    );
    expect(edge).toEqual({ lastWith: `${withBug - 1}`, without: without > 0 ? `${withBug}` : null, untested: 0 });
    expect(probes).toBeLessThanOrEqual(8);
  });
  await fc.assert(law, { seed: 1 });
});

test("with releases that cannot be tested, all that it says is true, and it counts what it left open", async () => {
  const law = fc.asyncProperty(
    history,
    fc.array(fc.integer({ min: 1, max: 80 })),
    async ({ withBug, without }, broken) => {
      const has = async (version: string) => (broken.includes(Number(version)) ? undefined : Number(version) < withBug);
      const edge = await edgeOf(releasesOf(withBug + without), has);
      expect(await has(edge.lastWith)).toBe(true);
      if (edge.without) expect(await has(edge.without)).toBe(false);
      expect(Number(edge.lastWith) + edge.untested + 1).toBe(Number(edge.without ?? withBug + without));
    },
  );
  await fc.assert(law, { seed: 1 });
});
