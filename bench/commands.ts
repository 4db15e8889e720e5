import { once } from "node:events";
import { join } from "node:path";
import { execa } from "execa";
import { packagePath } from "../src/core/paths.js";
import { startGithub } from "../tests/stand-ins/github.js";
import { startModels } from "../tests/stand-ins/models.js";
import { startTavily } from "../tests/stand-ins/tavily.js";
import { startRedisServer } from "../tests/support/redis-server.js";
import { scratch, startWith } from "./cli.js";
import { wordyModel } from "./cost.js";
import { type Figure, millisecondsOf, type Times } from "./figures.js";
import { type Inputs, inputsOf } from "./inputs.js";
import { routeTimes } from "./routes.js";

const SCALE = 10;
const START_UPS = 31;

async function startUps(): Promise<Figure[]> {
  // Extra certificates would add the same 30 ms to both sides.
  const env = { FIXHUNT_HOME: join(scratch, "empty"), NODE_EXTRA_CA_CERTS: undefined };
  const startUp = (...args: string[]) => millisecondsOf(() => execa(process.execPath, args, { env }), START_UPS);
  const bare = await startUp("-e", "0");
  const figures: Figure[] = [];
  for (const name of ["--help", "findings"]) {
    const took = await startUp(packagePath("dist", "fixhunt.cjs"), name);
    const measured = `${took.toFixed(0)} ms against ${bare.toFixed(0)} ms, ${(took / bare).toFixed(1)} times`;
    figures.push({ what: `Starting ${name}`, measured, target: "twice a bare node", met: took <= 2 * bare });
  }
  return figures;
}

/** Every command but `serve`. The paid services are stand-ins that answer at once. */
async function commandTimes({ folder, home, program, project, ids, programs, rules }: Inputs): Promise<Times> {
  const times: Times = new Map();
  async function run(args: string[], env = {}) {
    const { exitCode = 2, stderr } = await startWith({ FIXHUNT_HOME: home, ...env }, ...args);
    if (exitCode > 1) throw new Error(`${args[0]} failed: ${stderr}`);
  }
  const time = async (args: string[], env = {}, what = args.slice(0, args[0] === "tools" ? 2 : 1).join(" ")) =>
    times.set(`fixhunt ${what}`, await millisecondsOf(() => run(args, env)));

  const sweep = ["sweep", "ruff", "--seed", "1", "--programs", "1000", "--rules", rules.join()];
  // The releases are installed first, as the registry's speed is not ours.
  await run(["bisect", "f0"]);
  for (const args of [
    ["tools"],
    ["tools", "install", "ruff"],
    ["tools", "test", "ruff"],
    ["rules", "ruff"],
    ["doctor"],
    ["findings"],
    ["show", "f0"],
    ["report", "f0"],
    ["spend"],
    ["render", join(folder, "site")],
    ["replay", ...ids],
    ["bisect", "f0"],
    ["check", "PIE808", program],
    ["hunt", "UP032", "--seed", "1", "--programs", `${programs}`],
    sweep,
    ["risk", project],
    ["scan", project],
    ["apply", project],
  ])
    await time(args);

  const services = await Promise.all([startModels(wordyModel), startGithub([]), startTavily([])]);
  const onStandIns = Object.assign({}, ...services.map(({ env }) => env));
  const redis = await startRedisServer();
  const onRedis = { FIXHUNT_REDIS_URL: redis.url };
  try {
    await time(["triage", "f0"], onStandIns);
    await time(["judge-eval"], onStandIns);
    const began = performance.now();
    const worker = startWith(onRedis, "worker");
    await once(worker.stdout, "data");
    times.set("fixhunt worker, until it takes jobs", performance.now() - began);
    return await time(sweep, onRedis, "sweep, on one worker").finally(() => worker.kill() && worker);
  } finally {
    for (const { close } of services) close();
    await redis.stop();
  }
}

/** Each interface gets inputs of its own, as `apply` changes the project. */
async function timesAt(size: number): Promise<Times> {
  const inputsFor = (name: string) => inputsOf(join(scratch, `${name}-${size}`), size);
  const ofCommands = await commandTimes(await inputsFor("commands"));
  return new Map([...ofCommands, ...(await routeTimes(await inputsFor("routes")))]);
}

/** Start-up against a bare Node, and each command and route on a usual input and on one ten times as large. */
export async function commands(): Promise<Figure[]> {
  const figures = await startUps();
  const [usual, large] = [await timesAt(1), await timesAt(SCALE)];
  for (const [what, small] of usual) {
    const big = large.get(what) ?? Number.NaN;
    const measured = `${small.toFixed(0)} ms, then ${big.toFixed(0)} ms`;
    figures.push({ what, measured, target: "no worse than in step", met: big <= small * SCALE * 1.5 });
  }
  return figures;
}
