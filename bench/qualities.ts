import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { knownCases } from "../tests/support/known-bugs.js";
import { fixhunt, start } from "./cli.js";
import { type Figure, log, median, type Scope, shareOf } from "./figures.js";

const RANDOM_SEEDS = 10;
const MEMORY_SECONDS = 300;
const MIB = 2 ** 20;

const timeOf = ({ seconds }: Scope) => (seconds ? ["--time", String(seconds)] : []);

/** Two bugs, each with its mechanism. */
const EXAMPLES = [
  { rule: "FURB103", bug: "the code dropped around the write", mechanism: "operand-dropped" },
  { rule: "FURB129", bug: "the shared file position", mechanism: "result-changed" },
];

export async function examples(scope: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { rule, bug, mechanism } of scope.includes("ruff") ? EXAMPLES : []) {
    let found = 0;
    for (let run = 0; run < RANDOM_SEEDS; run++) {
      const { findings } = await fixhunt("hunt", rule, "--tool", "ruff@0.16.9", ...timeOf(scope));
      const silent = findings.filter(
        ({ rank, change }) => rank === "likely" && (change === "value" || change === "files"),
      );
      found += Number(silent.some((finding) => finding.mechanism === mechanism));
    }
    figures.push(shareOf(`${rule}: random seeds that find ${bug}`, found, RANDOM_SEEDS, 1));
  }
  return figures;
}

/** Hunts every third known rule under two seeds. */
export async function recurrence(scope: Scope): Promise<Figure[]> {
  let [recurring, all] = [0, 0];
  const bugs = knownCases("bugs").filter(({ tool }, index) => scope.includes(tool) && index % 3 === 0);
  for (const { rule, tool, version } of bugs) {
    const hunt = async (seed: string) =>
      (await fixhunt("hunt", rule, "--tool", `${tool}@${version}`, "--seed", seed, ...timeOf(scope))).findings;
    const first = (await hunt("1")).filter(({ rank }) => rank === "likely");
    const second = new Set((await hunt("2")).map(({ id }) => id));
    const lost = first.filter(({ id }) => !second.has(id));
    log(`${rule}: ${first.length} likely, ${lost.length} lost ${lost.map(({ hazards }) => hazards[0]?.id)}`);
    all += first.length;
    recurring += first.length - lost.length;
  }
  return [shareOf("Likely bugs that recur under a second seed", recurring, all, 0.9)];
}

/** The resident memory of a process and all below it. */
function residentBytes(pid: number | string): number {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) * 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    return children.reduce((sum, child) => sum + residentBytes(child), own);
  } catch {
    // It ended while we looked.
    return 0;
  }
}

/** In MiB, four times a second until the command ends. */
export async function residentSamples(run: ReturnType<typeof start>): Promise<number[]> {
  const samples: number[] = [];
  while (!(await Promise.race([run, setTimeout(250)]))) samples.push(residentBytes(run.pid ?? 0) / MIB);
  return samples;
}

export async function memory(scope: Scope): Promise<Figure[]> {
  if (!scope.includes("ruff")) return [];
  const run = start("hunt", "SIM114", "--time", String(scope.seconds ?? MEMORY_SECONDS));
  const samples = await residentSamples(run);
  const fifth = (index: number) =>
    median(samples.slice((index * samples.length) / 5, ((index + 1) * samples.length) / 5));
  const [peak, early, late] = [Math.max(...samples), fifth(1), fifth(4)].map(Math.round) as [number, number, number];
  return [
    {
      what: "Memory of a long hunt with its sandboxes, peak",
      measured: `${peak} MiB`,
      target: "under 1 GB",
      met: peak < 953,
    },
    {
      what: "The same, median of the second and the last fifth",
      measured: `${early} and ${late} MiB`,
      target: "within 15%",
      met: late <= early * 1.15,
    },
  ];
}
