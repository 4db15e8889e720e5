// Makes bank/: sweeps the newest release of each linter, or of those named, and keeps what replay confirms.
// --scale multiplies the programs for each rule, and --minutes stops each sweep early.

import { setMaxListeners } from "node:events";
import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { parseArgs } from "node:util";
import pLimit from "p-limit";
import { joined } from "../src/core/host.js";
import { CORES } from "../src/core/machine.js";
import { RunSummary } from "../src/core/run.js";
import { releaseName } from "../src/core/version.js";
import { openTool } from "../src/hunt/open.js";
import { replay } from "../src/hunt/replay.js";
import { perform } from "../src/jobs/perform.js";
import { loadSpecs } from "../src/linter/specs.js";
import { type Shelf, shelfPath } from "../src/triage/bank.js";

/** For each rule. A count and not a time, so that a busy machine makes the same bank. */
const PROGRAMS: Record<string, number> = { python: 2000, javascript: 300, cpp: 100, ruby: 40, go: 16 };

/** Tracebacks name the interpreter's folder. */
const withoutHome = (key: string, value: unknown) =>
  typeof value === "string" && /^(stderr|complaint)$/.test(key) ? value.replaceAll(`${homedir()}/`, "~/") : value;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: "string", default: "1" }, minutes: { type: "string" } },
});
const host = { signal: new AbortController().signal, note: console.error };
setMaxListeners(0, host.signal);

for (const id of positionals.length > 0 ? positionals : loadSpecs([]).map(({ id }) => id)) {
  const workbench = await openTool({ tool: id.includes("@") ? id : `${id}@latest` }, host);
  const { tool } = workbench.linter;
  const programs = Math.ceil((PROGRAMS[workbench.language.id] ?? 100) * Number(values.scale));
  const task = {
    tool: releaseName(tool),
    programs,
    time: 600,
    seed: 1,
    fresh: true,
    model: false,
    search: false,
  };
  const run = new RunSummary();
  const signal = values.minutes ? joined(AbortSignal.timeout(Number(values.minutes) * 60_000)) : host.signal;
  for await (const event of perform({ ...task, command: "sweep" }, signal)) {
    run.add(event);
    if (event.type === "rule" && run.outcomes.length % 20 === 0)
      console.error(`${tool.id}: ${run.outcomes.length} of ${run.planned.length} rules`);
  }
  const likely = run.findings.filter(({ rank }) => rank === "likely");
  const replays = await pLimit(CORES).map(likely, (finding) => replay(workbench, finding));
  const findings = likely
    .filter((_, index) => replays[index]?.state === "reproduces")
    .map(({ advisory: _, ...finding }) => finding);
  const rules = {
    planned: run.planned.length,
    reached: run.outcomes.length,
    exercised: run.outcomes.filter(({ obstacle }) => !obstacle).length,
  };
  const shelf: Omit<Shelf, "findings"> = { tool, swept: new Date().toISOString().slice(0, 10), rules };
  // A line for each finding, so that a new bank gives a readable diff.
  const lines = findings.map((finding) => JSON.stringify(finding, withoutHome)).join(",\n");
  writeFileSync(shelfPath(tool.id), `${JSON.stringify(shelf).slice(0, -1)},"findings":[\n${lines}\n]}\n`);
  console.log(
    `${tool.id} ${tool.version}: ${findings.length} of ${likely.length} likely findings confirmed, ${rules.exercised} of ${rules.planned} rules exercised, ${rules.reached} reached, ${Math.round(run.stats.seconds)} s`,
  );
}
