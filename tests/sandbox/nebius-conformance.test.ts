import { afterAll, expect, it } from "vitest";
import { openNebius } from "../../src/sandbox/nebius/nebius.js";
import { conforms } from "./conformance.js";
import { payingHost, standIn } from "./nebius-support.js";

const service = await standIn();
afterAll(service.close);
const sandbox = await openNebius(payingHost(10).host);

conforms(() => sandbox);

it("turned the network off in all of those runs", () => {
  expect(service.operations.length).toBeGreaterThan(0);
  expect(service.operations.filter(({ hadNetwork }) => hadNetwork)).toEqual([]);
});
