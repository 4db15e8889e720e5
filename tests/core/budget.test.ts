import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget, OverBudgetError } from "../../src/core/budget.js";

const costing = (usd: number) => ({ usd }) as never;

test("calls at once never pass the cap of a budget or of its share, in any order", async () => {
  const call = fc.record({ most: fc.nat(40), used: fc.nat(100), shared: fc.boolean(), flexible: fc.boolean() });
  const law = fc.asyncProperty(fc.scheduler(), fc.array(call, { maxLength: 20 }), async (order, calls) => {
    const logged = [];
    const whole = new Budget(100, (it) => logged.push(it.usd));
    const share = whole.share(50);
    const made = calls.map(async ({ most, used, shared, flexible }) => {
      const { usd, settle } = await (shared ? share : whole).reserve(most, flexible ? most / 2 : most);
      await order.schedule(Promise.resolve());
      settle(costing(Math.floor((usd * used) / 100)));
    });
    const results = await order.waitFor(Promise.allSettled(made));
    expect(whole.spent).toBeLessThanOrEqual(100);
    expect(share.spent).toBeLessThanOrEqual(50);
    expect(logged).toHaveLength(results.filter(({ status }) => status === "fulfilled").length);
    expect(logged.reduce((a, b) => a + b, 0)).toBe(whole.spent);
  });
  await fc.assert(law, { seed: 1 });
});

test("a call waits for what another frees, and is refused only when it can never fit", async () => {
  const budget = new Budget(10);
  const first = await budget.reserve(8);
  const second = budget.reserve(6);
  first.settle(costing(3));
  (await second).settle(costing(5));
  await expect(budget.reserve(3)).rejects.toThrow(OverBudgetError);
  expect((await budget.reserve(3, 1)).usd).toBe(2);
});
