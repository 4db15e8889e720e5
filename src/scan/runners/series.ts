import { shellWord } from "../../report/shell.js";
import { errorIn } from "./output.js";
import { withUniqueIds } from "./reports.js";
import type { Printed, TestResult, Tests } from "./runner.js";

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

const MARK = "fixhunt: a step ended with status";
const ENDED = new RegExp(`\\n${MARK} (\\d+)\\n`);
/** A program that is missing must read as a command that cannot start. */
const END_STEP = `ended() { printf '\\n${MARK} %s\\n' $1; printf '\\n${MARK} %s\\n' $1 >&2; case $1 in 0) ;; 126 | 127) exit $1 ;; *) failed=$1 ;; esac; }`;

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

  prepare(reportPath: string, names: string[] | undefined): ReturnType<Tests["prepare"]> {
    const lines = this.steps.map(({ folder, tests }, index) => {
      const { script, env } = tests.prepare(`${reportPath}-${index}`, tests.canSelect ? names : undefined);
      const exports = Object.entries(env).map(([name, value]) => `export ${name}=${shellWord(value)}; `);
      const entering = folder && `cd ${folder} || exit; PATH="$PWD/node_modules/.bin:$PATH"; `;
      const line = `${entering}${exports.join("")}${script}\n`;
      return `${folder ? `(${line})` : `{ ${line}}`}; ended $?`;
    });
    return { script: [END_STEP, "failed=0", ...lines, "exit $failed"].join("\n"), env: {} };
  }

  plainOutput(stdout: string): string {
    return stdout.replace(new RegExp(ENDED, "g"), "\n");
  }

  parse(printed: Printed, reportPath: string, read: (path: string) => string | undefined): TestResult[] {
    const [stdouts, stderrs] = [printed.stdout.split(ENDED), printed.stderr.split(ENDED)];
    const ran = this.steps.map((step, index) => {
      const [stdout = "", status] = stdouts.slice(2 * index);
      const stderr = stderrs[2 * index] ?? "";
      const results = step.tests.parse({ stdout, stderr }, `${reportPath}-${index}`, read);
      return { ...step, status, results, output: `${stdout}\n${stderr}` };
    });
    // Builds alone are no tests.
    if (this.isKnown && ran.every(({ results }) => results.length === 0)) return [];
    return withUniqueIds(
      ran.flatMap(({ folder, text, tests, status, results, output }): TestResult[] => {
        const prefix = folder && `${folder}: `;
        if (results.length > 0) return results.map((result) => ({ ...result, id: prefix + result.id }));
        if (status === undefined || (tests.isKnown && status === "0")) return [];
        // A step with no report counts as one test, so that its failure is seen whatever the others do.
        const outcome = status === "0" ? "passed" : "failed";
        return [{ id: prefix + text, name: text, outcome, error: outcome === "failed" ? errorIn(output) : "" }];
      }),
    );
  }
}
