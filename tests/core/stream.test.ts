import { expect, test } from "vitest";
import { streamOf } from "../../src/core/stream.js";

test("what was emitted before a failure is still delivered", async () => {
  const seen = [];
  const events = streamOf(async (emit) => {
    emit(1);
    emit(2);
    throw new Error("the sandbox died");
  });
  await expect(async () => {
    for await (const event of events) seen.push(event);
  }).rejects.toThrow("the sandbox died");
  expect(seen).toEqual([1, 2]);
});
