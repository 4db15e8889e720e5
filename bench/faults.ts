import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { cacheFolder, packagePath } from "../src/core/paths.js";
import { createRandom } from "../src/core/random.js";
import { scratch } from "./cli.js";
import { type Figure, log, shareOf } from "./figures.js";

const KILLS = 100;
/** How long a killed run's processes get to notice. */
const PATIENCE_MS = 15_000;
const HUNT = { command: "hunt", rule: "FURB129", programs: 800, seed: 1 };
const SCAN = { command: "scan", repository: "example" };

const [home, temporary] = [join(scratch, "faults"), join(scratch, "faults-tmp")];
const env = { FIXHUNT_HOME: home, TMPDIR: temporary, NEBIUS_API_KEY: "", FIXHUNT_MODEL_KEY: "", TAVILY_API_KEY: "" };
const fixhunt = (args: string[], more = {}) =>
  execa(process.execPath, [packagePath("dist", "fixhunt.cjs"), ...args], { env: { ...env, ...more }, reject: false });

/** A run under way. `begun` is when its work starts, and `ended` when that is over. */
interface Victim {
  child: ReturnType<typeof fixhunt>;
  begun: Promise<unknown>;
  ended: Promise<unknown>;
  shown(): string[];
}

function command(args: string[], more: object): Victim {
  const child = fixhunt(args, more);
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  const shown = () => [...output.matchAll(/sheets\/([0-9a-f]{10})\//g)].map(([, id = ""]) => id);
  return { child, begun: Promise.resolve(), ended: child, shown };
}

function served(request: object, more: object): Victim {
  const child = fixhunt(["serve", "--port", "0", "--json"], more);
  let events = "";
  const begun = new Promise((listening) => child.stdout.once("data", listening)).then(async (line) => {
    const runs = `${JSON.parse(String(line)).url}/api/runs`;
    const headers = { "content-type": "application/json" };
    const response = await fetch(runs, { method: "POST", headers, body: JSON.stringify(request) });
    if (!response.ok) throw new Error(await response.text());
    return `${runs}/${((await response.json()) as { id: number }).id}/events`;
  });
  const ended = begun.then(async (url) => {
    try {
      for await (const bytes of (await fetch(url)).body ?? []) events += Buffer.from(bytes);
    } catch {
      // The server was killed.
    }
  });
  const shown = () => [...events.matchAll(/"(?:finding|broken)":\{"id":"(\w+)"/g)].map(([, id = ""]) => id);
  return { child, begun, ended, shown };
}

const KINDS: [name: string, start: (more: object) => Victim][] = [
  ["hunt", (more) => command(["hunt", "FURB129", "--programs", "800", "--seed", "1", "--no-newest", "--all"], more)],
  ["scan", (more) => command(["scan", packagePath("examples", "inventory")], more)],
  ["served hunt", (more) => served(HUNT, more)],
  ["served scan", (more) => served(SCAN, more)],
];

function procFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

function familyOf(pid: string): string[] {
  const threads = existsSync(`/proc/${pid}/task`) ? readdirSync(`/proc/${pid}/task`) : [];
  const children = threads.flatMap((thread) => procFile(pid, `task/${thread}/children`).match(/\d+/g) ?? []);
  return [pid, ...children.flatMap(familyOf)];
}

/** Sandboxes have no environment, so they are known by descent; a helper started later, by the run's own home. */
const survivors = (family: string[], ownHome: string) =>
  readdirSync("/proc").filter((pid) =>
    family.includes(pid)
      ? /^State:\s+[^ZX\s]/m.test(procFile(pid, "status"))
      : /^\d/.test(pid) && procFile(pid, "environ").includes(`FIXHUNT_HOME=${ownHome}\0`),
  );

/** Kills a run `ms` after its start or its first finding, or at its end, and says what became of it. */
async function trial(start: (more: object) => Victim, name: string, ms: number, afterFinding = false) {
  // A store for each, as a finding of an earlier run would hide the loss of this one's.
  const own = { FIXHUNT_HOME: join(home, name) };
  const { child, begun, ended, shown } = start(own);
  await begun;
  const began = performance.now();
  const end = ended.then(() => false);
  while (afterFinding && shown().length === 0) if (!(await Promise.race([sleep(5, true), end]))) break;
  const wasCut = await Promise.race([sleep(ms, true, { ref: false }), end]);
  const took = performance.now() - began;
  const family = familyOf(String(child.pid));
  child.kill("SIGKILL");
  const deadline = performance.now() + PATIENCE_MS;
  while (survivors(family, own.FIXHUNT_HOME).length > 0 && performance.now() < deadline) await sleep(100);
  const processes = survivors(family, own.FIXHUNT_HOME).map((pid) => procFile(pid, "cmdline"));
  await ended;

  const listing = await fixhunt(["findings", "--all", "--json"], own);
  const lost: string[] = [];
  for (const id of new Set(shown()))
    if (!listing.stdout.includes(`"id": "${id}"`) && (await fixhunt(["show", id], own)).failed) lost.push(id);
  const folders = [
    ...readdirSync(temporary),
    ...readdirSync(join(cacheFolder(), "scratch")).filter((folder) => family.includes(folder.split("-")[1] ?? "")),
  ];
  return { took, wasCut, shown: new Set(shown()).size, opens: !listing.failed, lost, processes, folders };
}

/** `kill -9` at seeded moments. A moment is a share of a whole run's time, so that a slow machine sees every stage. */
export async function faults(): Promise<Figure[]> {
  mkdirSync(temporary);
  const random = createRandom(1);
  const trials: Awaited<ReturnType<typeof trial>>[] = [];
  for (const [kind, start] of KINDS) {
    const whole = await trial(start, kind, 600_000);
    if (whole.shown === 0) throw new Error(`A whole ${kind} showed no finding.`);
    for (let count = 0; count < KILLS / KINDS.length; count++) {
      // One in five dies just after it shows a finding. Most others die early, when a run sets up what it could leave.
      const [afterFinding, luck] = [count % 5 === 0, random.below(1000) / 1000];
      const ms = afterFinding ? 20 * luck : whole.took * (0.05 + 0.95 * luck ** 3);
      trials.push(await trial(start, `${kind} ${count}`, ms, afterFinding));
      log(`${kind} ${count}: ${JSON.stringify(trials.at(-1))}`);
    }
  }
  const share = (what: string, holds: (trial: (typeof trials)[number]) => boolean, least = 1) =>
    shareOf(what, trials.filter(holds).length, KILLS, least);
  return [
    share("Runs killed before their end", ({ wasCut }) => wasCut, 0.8),
    share("Runs that had shown a finding", ({ shown }) => shown > 0, 0.2),
    share("Stores that open with every finding shown", ({ opens, lost }) => opens && lost.length === 0),
    share("Kills that leave no process", ({ processes }) => processes.length === 0),
    share("Kills that leave no folder after the next command", ({ folders }) => folders.length === 0),
  ];
}
