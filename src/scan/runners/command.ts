import { join } from "node:path";
import { SetupError } from "../../core/errors.js";
import { shellCommand } from "../../report/shell.js";
import type { Repository } from "../repository.js";
import { ALL_RUNNERS } from "./all.js";
import { expanded, testScript } from "./npm/scripts.js";
import { readPackage } from "./npm/workspaces.js";
import { parseJunit, parseTap, withUniqueIds } from "./reports.js";
import type { Printed, TestResult, TestRunner, Tests } from "./runner.js";
import { Series, stepsIn } from "./series.js";

/** What such a step does would be lost to the next, as each step in a folder has a shell of its own. */
const CHANGES_SHELL = /(^|&& *|\()(cd|export|source|\.) /;

/** Tests that one runner reports on. */
export class TestCommand implements Tests {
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

  plainOutput({ stdout, stderr }: Printed): string {
    return `${this.runner?.plainOutput?.(stdout) ?? stdout}\n${stderr}`;
  }

  parse(printed: Printed, reportPath: string, read: (path: string) => string | undefined): TestResult[] {
    const output = { ...printed, report: read(reportPath) };
    return withUniqueIds(
      this.runner?.parse(output) ?? (output.report ? parseJunit(output.report) : parseTap(output.stdout)),
    );
  }
}

/** Steps in folders of their own, or with runners of their own, each run a suite, which needs its own report. */
function commandOf(text: string, from: string): Tests {
  const hasSeveralRunners = (line: string) =>
    stepsIn(line).filter((step) => new TestCommand(step.text, from).isKnown).length > 1;
  const steps = stepsIn(text).flatMap((step) =>
    hasSeveralRunners(step.text) && !CHANGES_SHELL.test(step.text)
      ? stepsIn(step.text).map((inner) => ({ ...step, text: inner.text }))
      : [step],
  );
  if (!steps.some(({ folder }) => folder) && !hasSeveralRunners(text)) return new TestCommand(text, from);
  return new Series(
    text,
    from,
    steps.map((step) => ({ ...step, tests: new TestCommand(step.text, from) })),
  );
}

export function chooseTestCommand(
  repository: Repository,
  language: string,
  given: { value: string; from: string } | undefined,
): Tests {
  if (given) {
    const callsScript = /\b(npm|pnpm|yarn|lerna|turbo) /.test(given.value);
    return commandOf(callsScript ? expanded(given.value, readPackage(repository)) : given.value, given.from);
  }
  for (const runner of ALL_RUNNERS.filter((it) => it.language === language)) {
    const found = runner.detect?.(repository);
    if (found) return new TestCommand(found.command, found.from);
  }
  const text = testScript(readPackage(repository));
  if (text) return commandOf(text, join(repository.folder, "package.json"));
  throw new SetupError(
    `Found no tests for the ${language} code in ${repository.name}. Give the command that runs them with --run.`,
  );
}
