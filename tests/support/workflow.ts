import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { parse } from "yaml";
import { packagePath } from "../../src/core/paths.js";

type Values = Record<string, string>;

export interface Step {
  name?: string;
  id?: string;
  if?: string;
  uses?: string;
  run?: string;
  env?: Values;
  with?: Values;
}

export const ACTION_REF = "YOUR-OWNER/fixhunt@YOUR-REF";
export const action = parse(readFileSync(packagePath("action.yml"), "utf8"));
export const example = (name: string) => readFileSync(packagePath("examples/workflows", name), "utf8");

interface Runner {
  cwd: string;
  /** Must hold RUNNER_TEMP. */
  env: Values;
  /** The values of expressions, by their text. Steps add their outputs. */
  context: Values;
}

/** A stand-in for GitHub's runner: it runs shell steps and our action until one fails, and skips other actions. */
export async function runSteps(steps: Step[], runner: Runner): Promise<{ exitCode?: number; log: string }> {
  const { cwd, env, context } = runner;
  const filled = (values: Values = {}, from = context) =>
    Object.entries(values).map(([name, text]) => [name, text.replace(/\$\{\{ (\S+) \}\}/g, (_, it) => from[it] ?? "")]);
  let result: { exitCode?: number; log: string } = { exitCode: 0, log: "" };
  for (const step of steps) {
    if (step.if && !context[step.if.replace(/ != ''$/, "")]) continue;
    let outputs: string[][] = [];
    if (step.uses === ACTION_REF) {
      const inputs = filled(step.with).map(([name, value]) => [`inputs.${name}`, value]);
      const inner = { ...context, ...Object.fromEntries(inputs) };
      result = await runSteps(action.runs.steps, { ...runner, context: inner });
      const declared = Object.entries<Values>(action.outputs).map(([name, { value }]) => [name, value]);
      outputs = filled(Object.fromEntries(declared), inner);
    } else if (step.run) {
      const GITHUB_OUTPUT = join(mkdtempSync(join(env.RUNNER_TEMP as string, "step-")), "output");
      writeFileSync(GITHUB_OUTPUT, "");
      const { exitCode, all } = await execa("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", step.run], {
        cwd,
        env: { ...env, ...Object.fromEntries(filled(step.env)), GITHUB_OUTPUT },
        reject: false,
        all: true,
      });
      result = { exitCode, log: all };
      outputs = [...readFileSync(GITHUB_OUTPUT, "utf8").matchAll(/^(.*?)=(.*)$/gm)].map((match) => match.slice(1));
    }
    for (const [name, value = ""] of outputs) context[`steps.${step.id}.outputs.${name}`] = value;
    if (result.exitCode !== 0) break;
  }
  return result;
}
