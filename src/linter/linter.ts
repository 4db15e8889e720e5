import { basename } from "node:path";
import { groupBy, halves } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import type { Kind, Reproduction, Versioned } from "../core/finding.js";
import { fileNameOf, type Program } from "../core/program.js";
import { fillArgv, fillValues, type Variables } from "../core/template.js";
import type { Image, RunResult, Sandbox } from "../sandbox/sandbox.js";
import { type Reader, read } from "./reader.js";
import type { Rule } from "./rules.js";
import type { LinterSpec } from "./spec.js";

/** Which fixes to apply. */
export interface Selection {
  rule: string;
  unsafe: boolean;
  preview: boolean;
}

export type FixOutcome =
  | { type: "fixed"; text: string }
  | { type: "unfixed" }
  | { type: "failed"; kind: Exclude<Kind, "behaviour">; complaint: string };

export interface Diagnostic {
  rule: string;
  /** From 1; 0 where the spec reads none. */
  line: number;
  message: string;
  /** Whether its fix is labelled unsafe. */
  unsafe: boolean;
}

export interface LinterSetup {
  spec: LinterSpec;
  sandbox: Sandbox;
  image: Image;
  bin: string;
  /** How a person gets and calls the same build without fixhunt. */
  plain: { commands: string[][]; bin: string };
  runtime: { bin: string; command: string };
  /** Facts about the interpreter, such as the version to target. */
  variables: Variables;
  signal: AbortSignal;
}

const LIMITS = { memoryBytes: 2 ** 31, outputBytes: 2 ** 26, diskBytes: 2 ** 28, processes: 256 };
const FIRST_SIGNAL_STATUS = 129;

export const outputOf = ({ stdout, stderr }: RunResult): string => `${stderr}${stdout}`.trim();

/** Runs one version of one linter, as its spec says, in the sandbox. */
export class Linter {
  readonly spec: LinterSpec;
  readonly tool: Versioned;

  constructor(private readonly setup: LinterSetup) {
    this.spec = setup.spec;
    this.tool = { id: setup.spec.id, version: setup.spec.version };
  }

  async rules(): Promise<Rule[]> {
    const { argv, reader } = this.spec.catalogue;
    const result = await this.run(argv, { rule: "", unsafe: false, preview: true }, new Map());
    const rules = this.read(reader, result, "list its rules").map((record) => ({
      id: record.id || record.name || "",
      name: (record.id && record.name) || "",
      docs: record.docs ?? "",
      url: record.url ?? "",
      schema: record.schema ?? "",
      fixable: !record.unfixable,
      removed: Boolean(record.removed),
    }));
    if (!rules.some((rule) => rule.id)) throw this.failure("list its rules", "the catalogue's reader found none");
    return rules;
  }

  /** With the spec's `everyRule` as the rule, it reports on all rules at once. */
  lint(selection: Selection, programs: Program[]): Promise<Diagnostic[][]> {
    return byOptions(programs, (alike) => this.lintAlike(selection, alike));
  }

  fix(selection: Selection, programs: Program[]): Promise<FixOutcome[]> {
    return byOptions(programs, (alike) => this.fixAlike(selection, alike));
  }

  private async lintAlike(selection: Selection, programs: Program[]): Promise<Diagnostic[][]> {
    const files = nameFiles(programs);
    const result = await this.run(this.spec.lint.argv, selection, files, programs[0]?.options);
    const diagnostics = this.read(this.spec.lint.reader, result, `lint with ${selection.rule}`)
      .map(({ file = "", rule = selection.rule, line, message = "", unsafe }) => ({
        file,
        rule,
        line: Number(line ?? 0),
        message,
        unsafe: Boolean(unsafe),
      }))
      .filter(({ rule }) => [rule, this.spec.everyRule].includes(selection.rule));
    const byFile = groupBy(diagnostics, ({ file }) => basename(file));
    return [...files.keys()].map((name) => byFile.get(name) ?? []);
  }

  /** Fixes all programs in one call. A call that fails is split until the program at fault is alone. */
  private async fixAlike(selection: Selection, programs: Program[]): Promise<FixOutcome[]> {
    const files = nameFiles(programs);
    const result = await this.run(this.spec.fix.argv, selection, files, programs[0]?.options, true);
    const signs = this.signsIn(outputOf(result));
    if (this.worked(result) && signs.every(({ file }) => files.has(file))) {
      const failures = new Map(signs.map(({ file, outcome }) => [file, outcome]));
      return [...files].map(([name, original]): FixOutcome => {
        const text = result.files.get(name)?.toString() ?? "";
        return failures.get(name) ?? (text === original ? { type: "unfixed" } : { type: "fixed", text });
      });
    }
    if (programs.length === 1) return [signs[0]?.outcome ?? this.crashIn(result, selection)];
    const [first, second] = halves(programs);
    return [...(await this.fixAlike(selection, first)), ...(await this.fixAlike(selection, second))];
  }

  reproduction(selection: Selection, program: Program): Pick<Reproduction, "install" | "files" | "fix"> {
    const { commands, bin } = this.setup.plain;
    const variables = {
      ...this.variables(selection, program.options),
      bin,
      runtime: this.setup.runtime.command,
      files: [fileNameOf(program)],
    };
    return {
      install: commands,
      files: fillValues(this.spec.files, variables),
      fix: fillArgv(this.spec.fix.argv, variables),
    };
  }

  private variables({ rule, unsafe, preview }: Selection, options?: string): Variables {
    const { switches } = this.spec;
    return {
      ...this.setup.variables,
      rule,
      options: fillArgv(switches?.options?.[options ? "on" : "off"] ?? [], { rule, value: options ?? "" }),
      unsafe: switches?.unsafe?.[unsafe ? "on" : "off"] ?? [],
      preview: switches?.preview?.[preview ? "on" : "off"] ?? [],
    };
  }

  private run(
    argv: string[],
    selection: Selection,
    files: Map<string, string>,
    options?: string,
    collect = false,
  ): Promise<RunResult> {
    const { sandbox, image, bin, signal } = this.setup;
    const variables = {
      ...this.variables(selection, options),
      bin,
      runtime: this.setup.runtime.bin,
      files: [...files.keys()],
    };
    return sandbox.run(image, {
      argv: fillArgv(argv, variables),
      files: { ...fillValues(this.spec.files, variables), ...Object.fromEntries(files) },
      env: fillValues(this.spec.env, variables),
      limits: { ...LIMITS, seconds: 20 + Math.ceil(files.size / 50) },
      collect,
      signal,
    });
  }

  private worked({ status, truncated }: RunResult): boolean {
    return status !== "timeout" && !truncated && this.spec.statuses.includes(status);
  }

  private read(reader: Reader, result: RunResult, task: string): Record<string, string>[] {
    if (!this.worked(result)) throw this.failure(task, `status ${result.status}: ${outputOf(result)}`);
    try {
      return read(reader, result.stdout.toString());
    } catch (error) {
      throw this.failure(task, `its output does not fit the spec's reader: ${(error as Error).message}`);
    }
  }

  private signsIn(output: string): { file: string; outcome: FixOutcome }[] {
    return this.spec.signs.flatMap(({ kind, pattern }) =>
      [...output.matchAll(new RegExp(pattern, "g"))].map((match) => ({
        file: basename(match.groups?.file ?? ""),
        outcome: { type: "failed", kind, complaint: output },
      })),
    );
  }

  /** A signal or a hang on one program is the linter's bug; any other failure is a wrong command. */
  private crashIn(result: RunResult, { rule }: Selection): FixOutcome {
    const { status } = result;
    if (status !== "timeout" && status < FIRST_SIGNAL_STATUS) {
      throw this.failure(`fix with ${rule}`, `status ${status}: ${outputOf(result)}`);
    }
    const ending = status === "timeout" ? "The linter did not finish." : `The linter died with status ${status}.`;
    return { type: "failed", kind: "crash", complaint: `${ending}\n${outputOf(result)}`.trim() };
  }

  private failure(task: string, cause: string): SetupError {
    return new SetupError(`${this.tool.id} ${this.tool.version} could not ${task}: ${cause.slice(0, 1000)}`);
  }
}

/** One call can have only one set of options, so programs are handled in groups and the results put back in order. */
async function byOptions<T>(programs: Program[], handle: (alike: Program[]) => Promise<T[]>): Promise<T[]> {
  const groups = [...groupBy(programs, ({ options }) => options)];
  const results = new Map(
    await Promise.all(groups.map(async ([options, alike]) => [options, (await handle(alike)).values()] as const)),
  );
  return programs.map(({ options }) => results.get(options)?.next().value as T);
}

/** A lone program gets the name of the plain run, so that the linter's messages read as a person would see them. */
const nameFiles = (programs: Program[]): Map<string, string> =>
  new Map(
    programs.map((program, index) => [
      programs.length === 1 ? fileNameOf(program) : `p${index}.${program.extension}`,
      program.text,
    ]),
  );
