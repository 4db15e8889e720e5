import { basename, relative, resolve } from "node:path";
import { unique, uniqueBy } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import type { Unread } from "../core/scan.js";
import { fill, fillArgv, fillValues } from "../core/template.js";
import type { Image, RunResult } from "../sandbox/sandbox.js";
import { readCatalogue } from "./catalogue.js";
import { LIMITS, type LinterSetup, NO_CALL, pathFor, ruleVariables, scriptsOf, variablesOf } from "./commands.js";
import { commandError, recordsIn, type Sign, setupError, signsIn, worked } from "./results.js";
import type { Rule } from "./rules.js";
import type { LinterSpec } from "./spec.js";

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

interface Fixed {
  /** The files that changed. */
  written: Map<string, Buffer>;
  /** The linter's own failures, after which it went on with the other files. */
  signs: Sign[];
}

interface Request {
  rules: Rule[];
  /** The rules whose fixes must not be applied. */
  others: Rule[];
  unsafe: boolean;
  files: string[];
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
  private readonly spec: LinterSpec;
  private catalogue?: Promise<Rule[]>;

  constructor(
    private readonly setup: LinterSetup,
    private readonly place: Place,
    private readonly scope: Scope,
  ) {
    const { project, id } = setup.spec;
    if (!project) throw new SetupError(`The spec of ${id} has no "project" section, so it cannot scan.`);
    this.commands = project;
    this.spec = { ...setup.spec, refusal: project.refusal ?? setup.spec.refusal };
  }

  /** Reports on `files`, or on the whole folder. */
  async lint(unsafe: boolean, files: string[] = []): Promise<{ reports: Report[]; unread: Unread[] }> {
    const { root, folder } = this.place;
    const task = "lint the project";
    const result = await this.run(this.commands.lint.argv, { rules: this.scope.rules, others: [], unsafe, files });
    const records = recordsIn(this.spec, this.commands.lint.reader, result, task);
    const unescaped = this.commands.lint.escapesPaths ? decodeURIComponent : String;
    const pathOf = (file = "") => relative(root, resolve(root, folder, unescaped(file)));
    const reports = records
      .filter(({ rule, error }) => rule && !error)
      .map((record) => ({
        file: pathOf(record.file),
        line: Number(record.line || 1),
        rule: record.rule ?? "",
        fixable: !record.unfixable,
      }));
    const errors = records.flatMap(({ file, error }) => (error ? { file: pathOf(file), error } : []));
    // Some linters go on after a crash, with no report for that file.
    const crashes = signsIn(this.spec, result).map(({ path }) => {
      if (!path) throw commandError(this.spec, task, result);
      return { file: relative(root, resolve(root, folder, path)), error: `${this.spec.id} crashed on it` };
    });
    const unread = uniqueBy([...errors, ...crashes], ({ file }) => file);
    // A linter that cannot read the code must not pass for one that has nothing to fix.
    const [first] = unread;
    if (!first || reports.some(({ fixable }) => fixable)) return { reports, unread };
    const cause = `it cannot read ${first.file}. Mend that file or the linter's config, or name it under "exclude" in fixhunt.yaml. ${first.error}`;
    throw setupError(this.spec, task, cause);
  }

  /** `files` are those in which the rules report something. */
  async fix(rules: Rule[], unsafe: boolean, files: string[]): Promise<Fixed> {
    const ids = rules.map(({ id }) => id);
    this.catalogue ??= this.commands.others ? readCatalogue(this.setup) : Promise.resolve([]);
    const others = (await this.catalogue).filter(({ id, fixable }) => fixable && !ids.includes(id));
    const result = await this.run(this.commands.fix, { rules, others, unsafe, files }, true);
    if (!worked(this.spec, result)) throw commandError(this.spec, `fix the project with ${ids.join(", ")}`, result);
    return { written: result.files, signs: signsIn(this.spec, result) };
  }

  advice(rule: string): { config: string; comment: string } {
    const variables = ruleVariables(this.setup.spec, rule);
    const { config, comment } = this.commands.advice;
    return { config: fill(config, variables), comment: fill(comment, variables) };
  }

  private run(argv: string[], { rules, others, unsafe, files }: Request, collect = false): Promise<RunResult> {
    const { setup, place, scope, commands } = this;
    const { spec, bin, runtime } = setup;
    const listsFor = (some: Rule[], templates: Record<string, string> = {}) =>
      Object.fromEntries(
        Object.entries(templates).map(([name, template]) => [
          name,
          unique(some.map(({ id }) => fill(template, ruleVariables(spec, id)))),
        ]),
      );
    const fits = files.length > 0 && files.length <= MAX_PATHS;
    const paths = fits ? files.map((file) => `./${relative(place.folder, file)}`) : ["."];
    const basic = {
      ...variablesOf(setup, { ...NO_CALL, unsafe, rules }),
      ...listsFor(rules, commands.each),
      ...listsFor(others, commands.others),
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
        PATH: pathFor(setup),
        ...fillValues(commands.env ?? spec.env, variables),
      },
      limits: { ...LIMITS, seconds: SECONDS, outputBytes: 2 ** 28, memoryBytes: 2 ** 33 },
      collect,
      signal: setup.signal,
    });
  }
}
