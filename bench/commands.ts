import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { packagePath } from "../src/core/paths.js";
import { withStore } from "../src/store/store.js";
import { bankedFindings } from "../src/triage/bank.js";
import { startWith } from "./cli.js";
import { type Figure, median } from "./figures.js";

const STORED = 300;
const SCALE = 10;
const START_UPS = 31;
const RULES = "PIE808,UP025,UP018,UP032,UP034,F541,RUF010,FURB129,SIM300,UP012".split(",");
const ROUTES = [
  "/",
  "/findings",
  "/findings/f0",
  "/runs",
  "/runs/1",
  "/api/findings",
  "/api/runs",
  "/api/runs/1",
  "/api/runs/1/events",
];

async function millisecondsOf(work: () => Promise<unknown>, times = 1): Promise<number> {
  const all: number[] = [];
  while (all.length < times) {
    const began = performance.now();
    await work();
    all.push(performance.now() - began);
  }
  return median(all);
}

/** A store with one sweep of real findings, a ledger, a program and a project, each `size` times the usual. */
async function inputsOf(folder: string, size: number) {
  const home = join(folder, "home");
  process.env.FIXHUNT_HOME = home;
  const real = bankedFindings({ tool: "ruff" });
  const call = {
    service: "model",
    purpose: "grade",
    model: "m",
    promptTokens: 1,
    completionTokens: 1,
    usd: 0,
    seconds: 1,
    failure: null,
  } as const;
  await withStore((store) =>
    store.exclusively(() => {
      const run = store.runs.add({ command: "sweep", tool: "ruff", subject: "*", isPrivate: false });
      for (let index = 0; index < STORED * size; index++) {
        const finding = { ...real[index % real.length], id: `f${index}` };
        store.saveFinding(finding);
        store.runs.addEvent(run, { type: "finding", finding });
        store.ledger.add(call);
      }
      store.runs.addEvent(run, {
        type: "finished",
        stats: { generated: 1, compared: 1, suspects: 1, confirmed: 1, seconds: 1 },
      });
    }),
  );
  const [program, project] = [join(folder, "main.py"), join(folder, "project")];
  writeFileSync(program, "print(list(range(0, 3)))\n".repeat(30 * size));
  cpSync(packagePath("examples", "inventory"), project, { recursive: true });
  const source = readFileSync(join(project, "inventory", "stock.py"));
  for (let copy = 1; copy < 5 * size; copy++) writeFileSync(join(project, "inventory", `stock${copy}.py`), source);
  return { home, program, project };
}

async function timesAt(folder: string, size: number): Promise<Map<string, number>> {
  mkdirSync(folder);
  const { home, program, project } = await inputsOf(folder, size);
  const start = (...args: string[]) => startWith({ FIXHUNT_HOME: home }, ...args);
  const commands = [
    ["findings"],
    ["show", "f0"],
    ["report", "f0"],
    ["spend"],
    ["render", join(folder, "site")],
    ["replay", ...Array.from({ length: 2 * size }, (_, index) => `f${index}`)],
    ["check", "PIE808", program],
    ["hunt", "UP032", "--seed", "1", "--programs", `${3000 * size}`],
    ["sweep", "ruff", "--seed", "1", "--programs", "1000", "--rules", RULES.slice(0, size).join()],
    ["risk", project],
    ["scan", project],
    ["apply", project],
  ];
  const times = new Map<string, number>();
  for (const args of commands) {
    const run = async () => {
      const { exitCode = 2, stderr } = await start(...args);
      if (exitCode > 1) throw new Error(`${args[0]} failed: ${stderr}`);
    };
    times.set(`fixhunt ${args[0]}`, await millisecondsOf(run));
  }
  const server = start("serve", "--port", "0");
  const { url } = JSON.parse(String(await once(server.stdout, "data")));
  try {
    for (const path of ROUTES) {
      const load = async () => {
        const response = await fetch(url + path);
        if (!response.ok) throw new Error(`${path} answered ${response.status}`);
        await response.arrayBuffer();
      };
      times.set(`GET ${path}`, await millisecondsOf(load, 9));
    }
  } finally {
    server.kill();
    await server;
  }
  return times;
}

/** Start-up against a bare Node, and each command and route on a usual input and on one ten times as large. */
export async function commands(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), "fixhunt-bench-"));
  try {
    // Extra certificates would add the same 30 ms to both sides.
    const env = { FIXHUNT_HOME: join(folder, "empty"), NODE_EXTRA_CA_CERTS: undefined };
    const startUp = (...args: string[]) => millisecondsOf(() => execa(process.execPath, args, { env }), START_UPS);
    const bare = await startUp("-e", "0");
    const figures: Figure[] = [];
    for (const name of ["--help", "findings"]) {
      const took = await startUp(packagePath("dist", "fixhunt.cjs"), name);
      const measured = `${took.toFixed(0)} ms against ${bare.toFixed(0)} ms, ${(took / bare).toFixed(1)} times`;
      figures.push({ what: `Starting ${name}`, measured, target: "twice a bare node", met: took <= 2 * bare });
    }
    const [usual, large] = [await timesAt(join(folder, "usual"), 1), await timesAt(join(folder, "large"), SCALE)];
    for (const [what, small] of usual) {
      const big = large.get(what) ?? Number.NaN;
      figures.push({
        what,
        measured: `${small.toFixed(0)} ms, then ${big.toFixed(0)} ms`,
        target: "no worse than in step",
        met: big <= small * SCALE * 1.5,
      });
    }
    return figures;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
