import { join } from "node:path";
import { SetupError } from "../../../core/errors.js";
import { shellCommand } from "../../../report/shell.js";
import type { Repository } from "../../project/repository.js";
import { disagreementOf, resultsIn } from "./agreement.js";
import { ALL_RUNNERS } from "./all.js";
import { expanded, testScript } from "./npm/scripts.js";
import { readPackage } from "./npm/workspaces.js";
import { hiddenPytest } from "./python.js";
import { withUniqueIds } from "./reports.js";
import type { Printed, ReadFile, Reading, TestResult, TestRunner, Tests } from "./runner.js";
import { Series, stepsIn } from "./series.js";
import { readTap } from "./tap.js";

/** What such a step does would be lost to the next, as each step in a folder has a shell of its own. */
const CHANGES_SHELL = /(^|&& *|\()(cd|export|source|\.) /;

/** After these, a line's exit status is no longer the runner's. */
const HIDES_STATUS = /[|;\n]/;

/** Tests that one runner reports on. */
export class TestCommand implements Tests {
  private readonly runner: TestRunner | undefined;
  private readonly hasHiddenRunner: boolean;
  /** The command without what clashes with our options. */
  private readonly plain: string;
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
    this.hasHiddenRunner = used.length === 0;
    this.plain = this.runner?.overrides ? text.replace(this.runner.overrides, "") : text;
    this.isKnown = this.runner !== undefined;
    this.canSelect = this.runner?.canSelect ?? false;
  }

  prepare(
    reportPath: string,
    names: string[] | undefined,
    needlessFiles: string[] = [],
    without: TestResult[] = [],
  ): ReturnType<Tests["prepare"]> {
    const runner = this.hasHiddenRunner ? hiddenPytest : this.runner;
    if (!runner) return { script: this.text, env: {}, files: {} };
    const selection = { names, needlessFiles, without: without.map(({ fullName, name }) => fullName ?? name) };
    const { args = [], env = {}, before = [], files = {}, replacesCall } = runner.instrument(reportPath, selection);
    const withArgs = (call: string) => `${replacesCall ? "" : `${call} `}${shellCommand(args)}`;
    const line = args.length > 0 ? this.plain.replace(runner.command, withArgs) : this.plain;
    return { script: [...before, line].join("\n"), env, files };
  }

  plainOutput({ stdout, stderr }: Printed): string {
    return `${this.runner?.plainOutput?.(stdout) ?? stdout}\n${stderr}`;
  }

  private read(printed: Printed, reportPath: string, read: ReadFile): Reading {
    const output = { ...printed, report: (suffix = "") => read(reportPath + suffix) };
    return (this.runner ?? (output.report() ? hiddenPytest : undefined))?.read(output) ?? readTap(output.stdout);
  }

  parse(printed: Printed, reportPath: string, read: ReadFile): TestResult[] {
    return withUniqueIds(resultsIn(this.read(printed, reportPath, read), this.plainOutput(printed)));
  }

  disagreementIn(printed: Printed, status: number, reportPath: string, read: ReadFile): string | undefined {
    const isRunners = this.isKnown && !HIDES_STATUS.test(this.plain.replace(/'[^']*'|"[^"]*"/g, ""));
    return disagreementOf(this.read(printed, reportPath, read), isRunners ? status : undefined);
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
