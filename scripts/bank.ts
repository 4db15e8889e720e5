// Makes bank/: sweeps the newest release of each linter, or of those named, and keeps what replay confirms.
// --scale multiplies the programs for each rule, and --minutes stops each sweep early.
// --again sweeps nothing: it polishes, ranks and groups the findings that a shelf has, on the shelf's own release.

import { setMaxListeners } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { parseArgs } from "node:util";
import pLimit from "p-limit";
import { groupBy, unique } from "../src/core/collections.js";
import { bestFirst, betterWitness, bugKey, type Finding, unintended } from "../src/core/finding.js";
import { joined } from "../src/core/host.js";
import { CORES } from "../src/core/machine.js";
import { RunSummary } from "../src/core/run.js";
import { readToolName, releaseName } from "../src/core/version.js";
import { examine } from "../src/hunt/examine.js";
import { openTool, subjectOf } from "../src/hunt/open.js";
import { counterpartOf, replay } from "../src/hunt/replay.js";
import { perform } from "../src/jobs/perform.js";
import { loadSpecs } from "../src/linter/specs.js";
import { idsOf, type Shelf, shelfPath } from "../src/triage/bank.js";

/** For each rule. A count and not a time, so that a busy machine makes the same bank. */
const PROGRAMS: Record<string, number> = { python: 2000, javascript: 300, cpp: 100, ruby: 40, go: 16 };

/** Tracebacks name the interpreter's folder. */
const withoutHome = (key: string, value: unknown) =>
  typeof value === "string" && /^(stderr|complaint)$/.test(key) ? value.replaceAll(`${homedir()}/`, "~/") : value;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: "string", default: "1" }, minutes: { type: "string" }, again: { type: "boolean" } },
});
const host = { signal: new AbortController().signal, note: console.error };
setMaxListeners(0, host.signal);

/** Users have the ids of earlier banks in their links and statuses. */
function succeeding(earlier: Finding[], finding: Finding): Finding {
  const formerIds = unique([finding, ...earlier].flatMap(idsOf)).filter((id) => id !== finding.id);
  return formerIds.length > 0 ? { ...finding, formerIds } : finding;
}

async function swept(name: string, earlier: Finding[]): Promise<Shelf> {
  const workbench = await openTool({ tool: name.includes("@") ? name : `${name}@latest` }, host);
  const { tool } = workbench.linter;
  const programs = Math.ceil((PROGRAMS[workbench.language.id] ?? 100) * Number(values.scale));
  const task = { tool: releaseName(tool), programs, time: 600, seed: 1, fresh: true, model: false, search: false };
  const run = new RunSummary();
  const signal = values.minutes ? joined(AbortSignal.timeout(Number(values.minutes) * 60_000)) : host.signal;
  for await (const event of perform({ ...task, command: "sweep" }, signal)) {
    run.add(event);
    if (event.type === "rule" && run.outcomes.length % 20 === 0)
      console.error(`${tool.id}: ${run.outcomes.length} of ${run.planned.length} rules`);
  }
  const bugs = unintended(run.findings);
  const replays = await pLimit(CORES).map(bugs, (finding) => replay(workbench, finding));
  const known = groupBy(earlier, bugKey);
  const findings = bugs
    .filter((_, index) => replays[index]?.state === "reproduces")
    .map(({ advisory: _, ...finding }) => succeeding(known.get(bugKey(finding)) ?? [], finding));
  const rules = {
    planned: run.planned.length,
    reached: run.outcomes.length,
    exercised: run.outcomes.filter(({ obstacle }) => !obstacle).length,
  };
  return { tool, swept: new Date().toISOString().slice(0, 10), rules, findings };
}

async function examinedAgain(shelf: Shelf): Promise<Shelf> {
  const workbench = await openTool({ tool: releaseName(shelf.tool) }, host);
  const rules = await workbench.linter.rules();
  const examined = await pLimit(CORES).map(shelf.findings, async (old) => {
    const { program: text, extension, options, source, hazards } = old;
    const rule = counterpartOf(rules, old.rule);
    if (!rule) throw new Error(`${releaseName(shelf.tool)} has no rule ${old.rule}.`);
    const subject = subjectOf(workbench, rule, !old.labelledSafe);
    const result = await examine(subject, { text, extension, options: options ?? undefined });
    if (result.finding) return [succeeding([old], { ...result.finding, source, hazards })];
    console.error(`Dropped ${old.id} (${old.rule}), which is ${result.verdict}: ${result.detail.split("\n").at(-1)}`);
    return [];
  });
  const bugs = [...groupBy(examined.flat(), bugKey).values()];
  return { ...shelf, findings: bugs.map((alike) => succeeding(alike, alike.reduce(betterWitness))).sort(bestFirst) };
}

for (const name of positionals.length > 0 ? positionals : loadSpecs([]).map(({ id }) => id)) {
  const path = shelfPath(readToolName(name).id);
  const earlier: Shelf | undefined = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  const { findings, ...shelf } =
    values.again && earlier ? await examinedAgain(earlier) : await swept(name, earlier?.findings ?? []);
  // A line for each finding, so that a new bank gives a readable diff.
  const lines = findings.map((finding) => JSON.stringify(finding, withoutHome)).join(",\n");
  writeFileSync(path, `${JSON.stringify(shelf).slice(0, -1)},"findings":[\n${lines}\n]}\n`);
  const likely = findings.filter(({ rank }) => rank === "likely").length;
  console.log(`${releaseName(shelf.tool)}: ${findings.length} findings, of which ${likely} are likely`);
}
