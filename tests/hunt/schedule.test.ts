import fc from "fast-check";
import { expect, test } from "vitest";
import { Schedule } from "../../src/hunt/schedule.js";

test("time that quiet rules leave goes to later ones, and the average holds", () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 1, maxLength: 50 }), (yielding) => {
      const schedule = Schedule.for({ left: yielding.length, inLinter: 100 }, 1, 10);
      const searched = yielding.map((yields) => {
        const slice = schedule.next(0);
        const seconds = slice.seconds + (yields ? slice.overtime : 0);
        schedule.record(slice, seconds, seconds);
        return seconds;
      });
      expect(searched.reduce((a, b) => a + b)).toBeLessThanOrEqual(10 * yielding.length + 1e-6);
      const firstAfterQuiet = yielding.findIndex((yields, index) => yields && yielding[index - 1] === false);
      if (firstAfterQuiet >= 0) expect(searched[firstAfterQuiet]).toBeGreaterThan(10);
    }),
    { seed: 1 },
  );
});

test.each([0.2, 1])("a whole linter fits ten minutes when confirming adds %d s a rule", (overhead) => {
  const schedule = Schedule.for({ left: 400, inLinter: 400 }, 1);
  let elapsed = 0;
  for (let rule = 0; rule < 400; rule++) {
    const slice = schedule.next(elapsed);
    schedule.record(slice, slice.seconds, slice.seconds + overhead);
    elapsed += slice.seconds + overhead;
  }
  expect(elapsed).toBeGreaterThan(500);
  expect(elapsed).toBeLessThan(600);
});
