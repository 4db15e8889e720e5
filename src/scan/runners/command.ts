import { join } from "node:path";
import { SetupError } from "../../core/errors.js";
import { shellCommand } from "../../report/shell.js";
import type { Repository } from "../repository.js";
import { ALL_RUNNERS } from "./all.js";
import { parseJunit, parseTap, withUniqueIds } from "./reports.js";
import type { Output, TestResult, TestRunner } from "./runner.js";

/** A call with options of its own, such as --workspaces, is left to the package manager. */
const SCRIPT_CALL =
  /(?<=^|&& *|; *)(?:npm|pnpm|yarn) (?:run(?:-script)? )?(?:-s |--silent )?(\w[\w:.-]*)(?: --(?= |$)|(?=$|[ ;&|])(?! +-))/g;
/** One with --require also loads a transpiler, and has to stay. */
const COVERAGE_WRAPPER =
  /(?<![\w/-])(npx )?(nyc|c8)(?![^&|;]* --require\b[^&|;]* (_?mocha|tape) )( [^\s&|;]+)*? (?=(npm|pnpm|yarn|node|tsx|_?mocha|tape|jest|vitest|ava|uvu)(\s|$))/g;
/** Steps of a test script that judge style, types or coverage. A fix may well change what they say. */
const NOT_A_TEST =
  /^(npx )?(eslint|xo|standard|prettier|biome|oxlint|tsd|knip|tsc\b.* --noEmit|npm audit|(nyc|c8) (report|check-coverage)|(npm|pnpm|yarn) (run )?(-s |--silent )?\S*(lint|format)\S*)(\s|$)/;
/** Steps of a `pre` script without which the tests would load a stale build. */
const BUILD = /^(npx )?(tsc|tsup|babel|rollup|esbuild|(npm|pnpm|yarn) (run )?(-s |--silent )?(build|compile)\S*)(\s|$)/;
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

  prepare(
    reportPath: string,
    names: string[] | undefined,
    needlessFiles: string[] = [],
  ): { script: string; env: Record<string, string> } {
    const isHidden = !ALL_RUNNERS.some(({ command }) => command.test(this.text));
    const runner = this.runner ?? (isHidden ? ALL_RUNNERS.find((it) => it.worksBehindScripts) : undefined);
    if (!runner) return { script: this.text, env: {} };
    const { args = [], env = {} } = runner.instrument(reportPath, names, needlessFiles);
    const plain = runner.overrides ? this.text.replace(runner.overrides, "") : this.text;
    return {
      script: args.length > 0 ? plain.replace(runner.command, (call) => `${call} ${shellCommand(args)}`) : plain,
      env,
    };
  }

  plainOutput(stdout: string): string {
    return this.runner?.plainOutput?.(stdout) ?? stdout;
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

/** The steps of a package script that build or test. Its `pre` and `post` scripts often lint or need a network. */
function scriptText(name: string, scripts: Record<string, unknown>, depth = 0): string {
  const stepsOf = (script: unknown) =>
    typeof script === "string" ? script.split(/ *&& *|(?<=^[^'"]*) *; +(?!then|do|fi|done|else)/) : [];
  const steps = [...stepsOf(scripts[`pre${name}`]).filter((step) => BUILD.test(step)), ...stepsOf(scripts[name])];
  return steps
    .filter((step) => !NOT_A_TEST.test(step))
    .map((step) => expanded(step.replace(COVERAGE_WRAPPER, ""), scripts, depth + 1))
    .filter((step) => step !== "true")
    .join(" && ");
}

/** Writes out calls of package scripts, so that the runner in them can be given options. */
const expanded = (text: string, scripts: Record<string, unknown>, depth = 0): string =>
  text.replace(SCRIPT_CALL, (call, typed: string) => {
    const name = typed === "t" ? "test" : typed;
    const isKnown = typeof scripts[name] === "string" && depth < MAX_SCRIPT_DEPTH;
    return isKnown ? scriptText(name, scripts, depth) || "true" : call;
  });

export function chooseTestCommand(
  repository: Repository,
  language: string,
  given: { value: string; from: string } | undefined,
): TestCommand {
  if (given)
    return new TestCommand(
      given.value.search(SCRIPT_CALL) < 0 ? given.value : expanded(given.value, scriptsIn(repository)),
      given.from,
    );
  for (const runner of ALL_RUNNERS.filter((it) => it.language === language)) {
    const found = runner.detect?.(repository);
    if (found) return new TestCommand(found.command, found.from);
  }
  const text = scriptText("test", scriptsIn(repository));
  if (text && !text.includes("no test specified"))
    return new TestCommand(text, join(repository.folder, "package.json"));
  throw new SetupError(`Found no tests in ${repository.name}. Give the command that runs them with --run.`);
}
