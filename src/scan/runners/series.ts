import { normalize } from "node:path";
import { split } from "shlex";
import { shellWord } from "../../report/shell.js";
import { errorIn } from "./output.js";
import { withUniqueIds } from "./reports.js";
import { type Printed, type TestResult, type Tests, unstarted } from "./runner.js";

interface Step {
  /** As a word for the shell. Empty for a step that runs where the command does. */
  folder: string;
  text: string;
}

const TOKEN = /'[^']*'|"(?:[^"\\]|\\.)*"|\\.|&&|\|\||./gs;
const IN_FOLDER = /^\(cd ((?:'[^']*'|"[^"]*"|[^\s'"])+) && (.*)\)$/s;

/** The steps of `a && (cd folder && b)`. A line with any other control flow is one step. */
export function stepsIn(line: string): Step[] {
  const steps = [""];
  let depth = 0;
  for (const token of line.match(TOKEN) ?? []) {
    depth += Number(token === "(") - Number(token === ")");
    if (depth === 0 && /^(\|\||[;\n])$/.test(token)) return [{ folder: "", text: line }];
    steps.push(depth === 0 && token === "&&" ? "" : `${steps.pop()}${token}`);
  }
  return steps.map((step) => {
    const [, folder = "", text = step.trim()] = IN_FOLDER.exec(step.trim()) ?? [];
    return { folder, text };
  });
}

const stepOf = ({ folder, text }: Step) => ({
  id: `${folder}: ${text}`,
  folder: normalize(`${split(folder)[0] ?? "."}/.`),
});

const MARK = "fixhunt: a step ended with status";
const ENDED = new RegExp(`\\n${MARK} (\\d+)\\n`);
/** A program that is missing must read as a command that cannot start. */
const END_STEP = `ended() { printf '\\n${MARK} %s\\n' $1; printf '\\n${MARK} %s\\n' $1 >&2; case $1 in 0) ;; 126 | 127) exit $1 ;; *) failed=$1 ;; esac; }`;

interface Ran extends Step {
  tests: Tests;
  /** Undefined for a step that never ended. */
  status: string | undefined;
  results: TestResult[];
  output: string;
}

function resultsOf({ text, tests, status, results, output }: Ran): TestResult[] {
  if (status === undefined) return results;
  // A step with no report counts as one test, so that its failure is seen whatever the others do.
  if (status === "0")
    return results.length > 0 || tests.isKnown ? results : [{ id: text, name: text, outcome: "passed", error: "" }];
  const has = (outcome: TestResult["outcome"]) => results.some((result) => result.outcome === outcome);
  if (!has("failed")) return [...results, unstarted(text, errorIn(output))];
  // Where no test passes, no fix can make one fail.
  return has("passed") ? results : results.map((result) => ({ ...result, isUnstarted: result.outcome === "failed" }));
}

/** The suites of a workspace's packages. All run, because one that already fails must not hide the others. */
export class Series implements Tests {
  readonly isKnown: boolean;
  readonly canSelect: boolean;

  constructor(
    readonly text: string,
    readonly from: string,
    private readonly steps: (Step & { tests: Tests })[],
  ) {
    this.isKnown = steps.some(({ tests }) => tests.isKnown);
    this.canSelect = steps.some(({ tests }) => tests.canSelect);
  }

  prepare(reportPath: string, names: string[] | undefined, needless: string[] = []): ReturnType<Tests["prepare"]> {
    const lines = this.steps.map(({ folder, text, tests }, index) => {
      if (needless.includes(stepOf({ folder, text }).id)) return "ended 0";
      const { script, env } = tests.prepare(`${reportPath}-${index}`, tests.canSelect ? names : undefined);
      const exports = Object.entries(env).map(([name, value]) => `export ${name}=${shellWord(value)}; `);
      const entering = folder && `cd ${folder} || exit; PATH="$PWD/node_modules/.bin:$PATH"; `;
      const line = `${entering}${exports.join("")}${script}\n`;
      return `${folder ? `(${line})` : `{ ${line}}`}; ended $?`;
    });
    return { script: [END_STEP, "failed=0", ...lines, "exit $failed"].join("\n"), env: {} };
  }

  private byStep({ stdout, stderr }: Printed) {
    const [stdouts, stderrs] = [stdout.split(ENDED), stderr.split(ENDED)];
    return this.steps.map((step, index) => {
      const printed = { stdout: stdouts[2 * index] ?? "", stderr: stderrs[2 * index] ?? "" };
      return { ...step, printed, status: stdouts[2 * index + 1], output: step.tests.plainOutput(printed) };
    });
  }

  plainOutput(printed: Printed): string {
    return this.byStep(printed)
      .map(({ output }) => output)
      .join("\n");
  }

  parse(printed: Printed, reportPath: string, read: (path: string) => string | undefined): TestResult[] {
    const ran = this.byStep(printed).map((step, index) => ({
      ...step,
      results: step.tests.parse(step.printed, `${reportPath}-${index}`, read),
    }));
    // Builds alone are no tests.
    if (this.isKnown && ran.every(({ results }) => results.length === 0)) return [];
    return withUniqueIds(
      ran.flatMap((step) =>
        resultsOf(step).map((it) => ({
          ...it,
          id: step.folder ? `${step.folder}: ${it.id}` : it.id,
          step: { ...stepOf(step), hasRunner: step.tests.isKnown },
        })),
      ),
    );
  }
}
