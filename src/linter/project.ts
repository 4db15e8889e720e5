import { basename, dirname, relative, resolve } from "node:path";
import { unique } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import { fill, fillArgv, fillValues } from "../core/template.js";
import type { Image, RunResult } from "../sandbox/sandbox.js";
import { LIMITS, type LinterSetup, NO_CALL, ruleVariables, scriptsOf, variablesOf } from "./commands.js";
import { commandError, recordsIn, worked } from "./results.js";
import type { Rule } from "./rules.js";

/** Which rules are on: the project's own, those and some named ones, or all. */
export type Scope = { kind: "project" | "named" | "all"; rules: Rule[] };

/** A project in the sandbox. */
export interface Place {
  image: Image;
  root: string;
  /** Where the linter runs, from the root. */
  folder: string;
  env: Record<string, string>;
}

export interface Report {
  /** From the root. */
  file: string;
  line: number;
  rule: string;
  fixable: boolean;
}

/** Holds our own files in a project's sandbox. */
export const OWN_FOLDER = ".fixhunt";
const SECONDS = 1800;
/** A command line has room for only so many. */
const MAX_PATHS = 2000;

export const inFolder = (folder: string, argv: string[]): string[] => [
  "sh",
  "-c",
  'cd "./$0" && exec "$@"',
  folder,
  ...argv,
];

/** Runs a linter on a real project, with that project's config. */
export class ProjectLinter {
  private readonly commands;

  constructor(
    private readonly setup: LinterSetup,
    private readonly place: Place,
    private readonly scope: Scope,
  ) {
    const { project, id } = setup.spec;
    if (!project) throw new SetupError(`The spec of ${id} has no "project" section, so it cannot scan.`);
    this.commands = project;
  }

  async lint(unsafe: boolean): Promise<Report[]> {
    const { root, folder } = this.place;
    const result = await this.run(this.commands.lint.argv, this.scope.rules, unsafe, ["."]);
    return recordsIn(this.setup.spec, this.commands.lint.reader, result, "lint the project").map((record) => ({
      file: relative(root, resolve(root, folder, record.file ?? "")),
      line: Number(record.line || 1),
      rule: record.rule ?? "",
      fixable: !record.unfixable,
    }));
  }

  /** The files that changed. `files` are those in which the rules report something. */
  async fix(rules: Rule[], unsafe: boolean, files: string[]): Promise<Map<string, Buffer>> {
    const paths = files.length > MAX_PATHS ? ["."] : files.map((file) => `./${relative(this.place.folder, file)}`);
    const result = await this.run(this.commands.fix, rules, unsafe, paths, true);
    if (worked(this.setup.spec, result)) return result.files;
    throw commandError(this.setup.spec, `fix the project with ${rules.map(({ id }) => id).join(", ")}`, result);
  }

  advice(rule: string): { config: string; comment: string } {
    const variables = ruleVariables(this.setup.spec, rule);
    const { config, comment } = this.commands.advice;
    return { config: fill(config, variables), comment: fill(comment, variables) };
  }

  private run(argv: string[], rules: Rule[], unsafe: boolean, paths: string[], collect = false): Promise<RunResult> {
    const { setup, place, scope, commands } = this;
    const { spec, bin, runtime } = setup;
    const perRule = (template: string) => unique(rules.map(({ id }) => fill(template, ruleVariables(spec, id))));
    const basic = {
      ...variablesOf(setup, { ...NO_CALL, unsafe, rules: unique([...scope.rules, ...rules]) }),
      ...Object.fromEntries(Object.entries(commands.each ?? {}).map(([name, template]) => [name, perRule(template)])),
      ids: rules.map(({ id }) => id),
      named: scope.rules.map(({ id }) => id),
      scripts: `${place.root}/${OWN_FOLDER}`,
      root: place.root,
      runtime: runtime.bin,
      paths,
      bin,
    };
    const variables = { ...basic, scope: fillArgv(commands.scopes[scope.kind], basic) };
    const scripts = Object.entries(scriptsOf(spec)).map(([name, text]) => [`${OWN_FOLDER}/${basename(name)}`, text]);
    return setup.sandbox.run(place.image, {
      argv: inFolder(place.folder, fillArgv(argv, variables)),
      files: Object.fromEntries(scripts),
      env: {
        ...place.env,
        PATH: `${dirname(runtime.bin)}:/usr/bin:/bin`,
        ...fillValues(commands.env ?? spec.env, variables),
      },
      limits: { ...LIMITS, seconds: SECONDS, outputBytes: 2 ** 28, memoryBytes: 2 ** 33 },
      collect,
      signal: setup.signal,
    });
  }
}
