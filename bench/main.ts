import { parseArgs } from "node:util";
import { CORES } from "../src/core/machine.js";
import { against, gate } from "./against.js";
import { checks } from "./checks.js";
import { commands } from "./commands.js";
import { cost } from "./cost.js";
import { dashboard } from "./dashboard.js";
import { faults } from "./faults.js";
import type { Figure, Scope } from "./figures.js";
import { labels, reproducers } from "./labels.js";
import { examples, memory, recurrence } from "./qualities.js";
import { rediscovery } from "./rediscovery.js";
import { overhead, scans } from "./scans.js";
import { speed } from "./speed.js";
import { coverage, sweep } from "./sweeps.js";

const BENCHMARKS: Record<string, (scope: Scope) => Promise<Figure[]>> = {
  checks,
  labels,
  reproducers,
  examples,
  rediscovery,
  speed,
  recurrence,
  memory,
  sweep,
  coverage,
  scans,
  overhead,
  cost,
  commands,
  dashboard,
  against,
  gate,
  faults,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tool: { type: "string", multiple: true }, time: { type: "string" } },
});
const scope = {
  includes: (tool: string) => values.tool?.includes(tool) ?? true,
  seconds: values.time ? Number(values.time) : undefined,
};

console.log(`| Figure (${CORES} cores) | Measured | Target | Met |\n|---|---|---|---|`);
for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark) throw new Error(`Unknown benchmark "${name}". Choose among ${Object.keys(BENCHMARKS).join(", ")}.`);
  for (const { what, measured, target, met } of await benchmark(scope)) {
    console.log(`| ${what} | ${measured} | ${target} | ${met ? "yes" : "NO"} |`);
    if (!met) process.exitCode = 1;
  }
}
