import { expect, test } from "vitest";
import { RunSummary } from "../../src/core/run.js";
import { coloursFor } from "../../src/report/colours.js";
import { gapsOf } from "../../src/report/gaps.js";
import { renderSummary } from "../../src/report/summary.js";
import { started, stats } from "./samples.js";

test.each([
  ["No bugs found.", {}],
  ["No verdict. No program was compared.", { stats: { ...stats, compared: 0 } }],
  ["No verdict. The sandbox died.", { cutShort: "The sandbox died." }],
])("a hunt with no finding ends in: %s", (headline, ending) => {
  const run = RunSummary.of([started(), { type: "finished", stats, ...ending }]);
  const outcome = { findings: [], stats: run.stats, seed: 1, gaps: gapsOf(run) };
  expect(renderSummary(outcome, false, coloursFor({})).split("\n")[0]).toContain(headline);
});
