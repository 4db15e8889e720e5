import type { Call } from "../../core/budget.js";
import { SetupError } from "../../core/errors.js";
import type { RuleOutcome, RunEvent } from "../../core/event.js";
import type { Finding } from "../../core/finding.js";
import { streamOf } from "../../core/stream.js";
import { readToolName, releaseName } from "../../core/version.js";
import type { Hunters } from "../../hunt/sweep.js";
import type { Plan } from "../../hunt/sweep-rule.js";
import { loadSpecs } from "../../linter/specs.js";
import { exhibitOf } from "../../triage/exhibit.js";
import { relay } from "../advising.js";
import type { Executor } from "../apart.js";
import { keptFor, seedOf } from "../searching.js";
import { DEFAULT_BUDGET } from "../services.js";
import { sweepBy } from "../sweeping.js";
import type { HuntTask, SweepTask, Task } from "../task.js";
import { EXAMPLE } from "../untrusted.js";
import { connect } from "./connection.js";
import { type Commission, Sender } from "./sender.js";

const NO_DISK = "workers cannot read this machine's files";
const LOCAL_ONLY = {
  bin: `--bin does not work with --redis: ${NO_DISK}.`,
  toolFile: `--tool-file does not work with --redis: ${NO_DISK}.`,
  seeds: `--seeds does not work with --redis: ${NO_DISK}.`,
  against: "--against does not work with --redis. Run that sweep on one machine.",
  setup: "A set-up step does not work with --redis: workers give a job no network.",
  sandbox: "--sandbox does not work with --redis: give it to `fixhunt worker`.",
  rounds: "--rounds does not work with --redis: on workers, a model writes no programs for a sweep.",
};

export function refuseLocal(options: object): void {
  for (const [name, value] of Object.entries(options))
    if (value !== undefined && name in LOCAL_ONLY) throw new SetupError(LOCAL_ONLY[name as keyof typeof LOCAL_ONLY]);
}

export const checkRedis = async (url: string): Promise<void> => (await connect(url)).disconnect();

/** Does tasks on the workers of a Redis. A sweep is led from here, and any other task is one job. */
export const performOnWorkers =
  (url: string): Executor =>
  (task, signal) =>
    streamOf(async (emit) => {
      refuseLocal(task);
      const commission = { usd: task.budget ?? DEFAULT_BUDGET, signal, emit };
      await Sender.with(url, commission, async (sender) => {
        if (task.command === "sweep") await leadSweep(task, sender, commission);
        else await sender.send(await portable(task));
      });
    });

/** For a request that cannot wait until a worker turns up. */
export function planOnWorkers(
  url: string,
  tool: string,
  { log, ...rest }: Omit<Commission, "emit"> & { log: (call: Call) => void },
): Promise<Plan> {
  const emit = (event: RunEvent) => event.type === "call" && log(event.call);
  return Sender.with(url, { ...rest, emit }, async (sender) => {
    if (sender.slots === 0) throw new SetupError("No worker is connected, and only a worker can list the rules.");
    return (await sender.send({ command: "plan", tool })) as Plan;
  });
}

async function leadSweep(task: SweepTask, sender: Sender, { signal, emit }: Commission): Promise<void> {
  const { time, programs, model, search, sendCode } = task;
  const plan = (await sender.send({ command: "plan", tool: task.tool, rules: task.rules, model })) as Plan;
  // Every worker must test the same release, whatever "latest" comes to mean.
  const tool = releaseName(plan.tool);
  const lanes = () => Math.max(1, sender.slots);
  const hunters: Hunters = {
    plan,
    lanes,
    async hunt(order, emit) {
      const step = { command: "rule", tool, sweep: sender.run, time, programs, order } as const;
      return (await sender.send(step, { share: 1 / lanes(), emit })) as RuleOutcome;
    },
  };
  async function adviseOn(findings: Finding[]): Promise<void> {
    const exhibits = findings.map(exhibitOf);
    if (exhibits.length === 0) return;
    await sender.send({ command: "advise", tool, exhibits, model, search, sendCode }).catch((error) => {
      if (!signal.aborted) throw error;
    });
  }
  await relay(await sweepBy(hunters, task, signal), adviseOn, { emit, signal });
}

/** The task as another machine can do it, and do it again. */
async function portable(task: Exclude<Task, SweepTask>): Promise<Task> {
  if (task.command === "hunt") return { ...task, seed: seedOf(task), kept: await keptPrograms(task) };
  return task.command === "scan" && task.repository === EXAMPLE.path ? { ...task, repository: EXAMPLE.name } : task;
}

/** Only a worker can resolve a rule's name, so these are found by its id. */
async function keptPrograms(task: HuntTask) {
  const tools = task.tool ? [readToolName(task.tool).id] : loadSpecs([]).map(({ id }) => id);
  const byRule = (await Promise.all(tools.map((tool) => keptFor(task, tool)))).flatMap((kept) => [...kept]);
  return byRule.find(([rule]) => rule.toLowerCase() === task.rule.toLowerCase())?.[1] ?? [];
}
