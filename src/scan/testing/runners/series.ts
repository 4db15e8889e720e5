import { normalize } from "node:path";
import { split } from "shlex";
import { shellWord } from "../../../report/shell.js";
import { resultsOfStep } from "./agreement.js";
import { withUniqueIds } from "./reports.js";
import type { Printed, ReadFile, TestResult, Tests } from "./runner.js";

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

  prepare(
    reportPath: string,
    names: string[] | undefined,
    needless: string[] = [],
    without: TestResult[] = [],
  ): ReturnType<Tests["prepare"]> {
    const allFiles: Record<string, string> = {};
    const lines = this.steps.map(({ folder, text, tests }, index) => {
      const { id } = stepOf({ folder, text });
      if (needless.includes(id)) return "ended 0";
      const own = without.filter(({ step }) => step?.id === id);
      const { script, env, files } = tests.prepare(
        `${reportPath}-${index}`,
        tests.canSelect ? names : undefined,
        [],
        own,
      );
      Object.assign(allFiles, files);
      const exports = Object.entries(env).map(([name, value]) => `export ${name}=${shellWord(value)}; `);
      const entering = folder && `cd ${folder} || exit; PATH="$PWD/node_modules/.bin:$PATH"; `;
      const line = `${entering}${exports.join("")}${script}\n`;
      return `${folder ? `(${line})` : `{ ${line}}`}; ended $?`;
    });
    return { script: [END_STEP, "failed=0", ...lines, "exit $failed"].join("\n"), env: {}, files: allFiles };
  }

  private byStep({ stdout, stderr }: Printed) {
    const [stdouts, stderrs] = [stdout.split(ENDED), stderr.split(ENDED)];
    return this.steps.map((step, index) => {
      const printed = { stdout: stdouts[2 * index] ?? "", stderr: stderrs[2 * index] ?? "" };
      // A step that never ended has none.
      const status = stdouts[2 * index + 1];
      return {
        ...step,
        printed,
        status: status === undefined ? status : Number(status),
        output: step.tests.plainOutput(printed),
      };
    });
  }

  plainOutput(printed: Printed): string {
    return this.byStep(printed)
      .map(({ output }) => output)
      .join("\n");
  }

  parse(printed: Printed, reportPath: string, read: ReadFile): TestResult[] {
    const ran = this.byStep(printed).map((step, index) => ({
      ...step,
      results: step.tests.parse(step.printed, `${reportPath}-${index}`, read),
    }));
    // Builds alone are no tests.
    if (this.isKnown && ran.every(({ results }) => results.length === 0)) return [];
    return withUniqueIds(
      ran.flatMap((step) =>
        resultsOfStep({ ...step, hasRunner: step.tests.isKnown }).map((it) => ({
          ...it,
          id: step.folder ? `${step.folder}: ${it.id}` : it.id,
          step: { ...stepOf(step), hasRunner: step.tests.isKnown },
        })),
      ),
    );
  }

  disagreementIn(printed: Printed, _: number, reportPath: string, read: ReadFile): string | undefined {
    for (const [index, step] of this.byStep(printed).entries()) {
      if (step.status === undefined) continue;
      const found = step.tests.disagreementIn(step.printed, step.status, `${reportPath}-${index}`, read);
      if (found) return `${found} (${step.folder ? `${step.folder}: ` : ""}${step.text})`;
    }
    return undefined;
  }
}
