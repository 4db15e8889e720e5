import { join } from "node:path";
import { SetupError } from "../../core/errors.js";
import { shellCommand } from "../../report/shell.js";
import type { Repository } from "../repository.js";
import { ctest } from "./ctest.js";
import { jest, mocha, nodeTest, tape, vitest } from "./javascript.js";
import { pytest, unittest } from "./python.js";
import { parseJunit, parseTap, withUniqueIds } from "./reports.js";
import type { Output, TestResult, TestRunner } from "./runner.js";

/** By language, in the order in which they are looked for. */
const RUNNERS: Record<string, TestRunner[]> = {
  python: [pytest, unittest],
  javascript: [vitest, jest, mocha, nodeTest, tape],
  cpp: [ctest],
};
const ALL_RUNNERS = Object.values(RUNNERS).flat();

const SCRIPT_CALL =
  /(?<=^|&& *|; *)(?:npm|pnpm|yarn) (?:run(?:-script)? )?(?:-s |--silent )?([\w:.-]+)(?: --(?= |$))?/g;
const COVERAGE_WRAPPER = /\b(nyc|c8)( --[\w-]+(=\S+)?)* (?=[a-z_])/g;
/** Steps of a test script that judge style or types. A fix may well change what they say. */
const NOT_A_TEST =
  /^(npx )?(eslint|xo|standard|prettier|biome|oxlint|tsd|knip|tsc --noEmit|npm audit|(npm|pnpm|yarn) (run )?\S*(lint|format)\S*)(\s|$)/;
const MAX_SCRIPT_DEPTH = 5;

/** A shell line that runs a project's tests, and the means to read its results test by test. */
export class TestCommand {
  private readonly runner: TestRunner | undefined;
  readonly isKnown: boolean;
  readonly canSelect: boolean;

  constructor(
    readonly text: string,
    readonly from: string,
  ) {
    const steps = text.split(/&&|\|\||;/);
    const used = ALL_RUNNERS.filter(({ command }) => steps.some((step) => command.test(step)));
    // Several runs of a runner would overwrite each other's report.
    const isSingle = steps.filter((step) => used.some(({ command }) => command.test(step))).length === 1;
    this.runner = isSingle ? used[0] : undefined;
    this.isKnown = this.runner !== undefined;
    this.canSelect = this.runner?.canSelect ?? false;
  }

  prepare(reportPath: string, names: string[] | undefined): { script: string; env: Record<string, string> } {
    // Behind make or a script there may be a runner that takes its options from the environment.
    const isHidden = !ALL_RUNNERS.some(({ command }) => command.test(this.text));
    const runner = this.runner ?? (isHidden ? pytest : undefined);
    if (!runner) return { script: this.text, env: {} };
    const { args = [], env = {} } = runner.instrument(reportPath, names);
    const plain = runner.overrides ? this.text.replace(runner.overrides, "") : this.text;
    return {
      script: args.length > 0 ? plain.replace(runner.command, (call) => `${call} ${shellCommand(args)}`) : plain,
      env,
    };
  }

  parse(output: Output): TestResult[] {
    return withUniqueIds(
      this.runner?.parse(output) ?? (output.report ? parseJunit(output.report) : parseTap(output.stdout)),
    );
  }
}

function scriptsIn(repository: Repository): Record<string, unknown> {
  const path = join(repository.folder, "package.json");
  try {
    return JSON.parse(repository.read(path) ?? "{}").scripts ?? {};
  } catch (error) {
    throw new SetupError(`${path}: not valid JSON: ${(error as Error).message}.`);
  }
}

/** Writes out calls of package scripts. Their `pre` and `post` scripts, which lint or need a network, stay out. */
function expanded(text: string, scripts: Record<string, unknown>, keeps: (step: string) => boolean, depth = 0): string {
  const kept = text
    .split(/ *&& */)
    .filter(keeps)
    .join(" && ");
  return kept.replace(SCRIPT_CALL, (call, name: string) => {
    const script = scripts[name === "t" ? "test" : name];
    return typeof script === "string" && depth < MAX_SCRIPT_DEPTH
      ? expanded(script, scripts, keeps, depth + 1) || "true"
      : call;
  });
}

export function chooseTestCommand(
  repository: Repository,
  language: string,
  given: { value: string; from: string } | undefined,
): TestCommand {
  if (given)
    return new TestCommand(
      given.value.search(SCRIPT_CALL) < 0 ? given.value : expanded(given.value, scriptsIn(repository), () => true),
      given.from,
    );
  for (const runner of RUNNERS[language] ?? []) {
    const found = runner.detect?.(repository);
    if (found) return new TestCommand(found.command, found.from);
  }
  const scripts = scriptsIn(repository);
  const script = typeof scripts.test === "string" && !scripts.test.includes("no test specified") ? scripts.test : "";
  const text = expanded(script, scripts, (step) => !NOT_A_TEST.test(step))
    .replace(COVERAGE_WRAPPER, "")
    .replace(/^(true && )+/, "");
  if (text && text !== "true") return new TestCommand(text, join(repository.folder, "package.json"));
  throw new SetupError(`Found no tests in ${repository.name}. Give the command that runs them with --run.`);
}
