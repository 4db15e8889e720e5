import { basename, relative, resolve } from "node:path";
import { groupBy, unique, uniqueBy } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import type { Unread } from "../core/scan.js";
import { fill, fillArgv, fillValues } from "../core/template.js";
import type { Image, RunResult } from "../sandbox/sandbox.js";
import { readCatalogue } from "./catalogue.js";
import { LIMITS, type LinterSetup, NO_CALL, pathFor, ruleVariables, scriptsOf, variablesOf } from "./commands.js";
import { EditReader, type TextEdit } from "./edits.js";
import { commandError, onlyComplained, recordsIn, type Sign, setupError, signsIn, worked } from "./results.js";
import type { Rule } from "./rules.js";
import type { LinterSpec } from "./spec.js";

export type { TextEdit };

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
  message: string;
  /** False also where the linter says that the fix is unsafe, and unsafe fixes are off. */
  fixable: boolean;
  /** All the edits of the fix that the linter would apply, where it says what they are and they stay in this file. */
  edits?: TextEdit[];
}

interface LintRequest {
  unsafe: boolean;
  /** The files to lint, by their paths from the root, with their current text. */
  texts: Map<string, string>;
  /** Written over the project's files first. */
  changed?: Map<string, string>;
  /** Whether to report also on all else that the linter would visit by itself. */
  wholeFolder?: boolean;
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
  others?: Rule[];
  unsafe: boolean;
  files: string[];
  changed?: Map<string, string>;
  wholeFolder?: boolean;
}

/** Holds our own files in a project's sandbox. */
export const OWN_FOLDER = ".fixhunt";
const isOurs = (file: string) => file.startsWith(`${OWN_FOLDER}/`);
const LINTING = "lint the project";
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

  async lint(request: LintRequest): Promise<{ reports: Report[]; unread: Unread[] }> {
    const { texts, wholeFolder } = request;
    if (texts.size === 0 && !wholeFolder) return { reports: [], unread: [] };
    const { argv, reader } = this.commands.lint;
    const result = await this.run(argv, { ...request, rules: this.scope.rules, files: [...texts.keys()] });
    const records = recordsIn(this.spec, reader, result, LINTING);
    if (onlyComplained(result)) throw commandError(this.spec, LINTING, result);
    // Some linters read a file twice if its folder is named too. Only a column tells that from two sites on one line.
    const distinct = uniqueBy(records, (record) => (record.column ? JSON.stringify(record) : record));
    const reported = groupBy(
      distinct.filter(({ rule, error }) => rule && !error),
      ({ file }) => this.reportedPath(file),
    );
    const reports = [...reported]
      .filter(([file]) => texts.has(file) || (wholeFolder && !isOurs(file)))
      .flatMap(([file, ofFile]) => this.reportsOf(file, ofFile, request));
    const errors = records.flatMap(({ file, error }) => (error ? { file: this.reportedPath(file), error } : []));
    // Some linters go on after a crash, with no report for that file.
    const crashes = signsIn(this.spec, result).map(({ path }) => {
      if (!path) throw commandError(this.spec, LINTING, result);
      return { file: this.fromRoot(path), error: `${this.spec.id} crashed on it` };
    });
    const unread = uniqueBy([...errors, ...crashes], ({ file }) => file).filter(({ file }) => !isOurs(file));
    return { reports, unread };
  }

  /** The same files after the linter's own formatter, if it has one. Those that the project excludes stay as they are. */
  async format(changed: Map<string, string>): Promise<Map<string, string>> {
    const { format } = this.commands;
    if (!format || changed.size === 0) return changed;
    const result = await this.run(format.argv, { rules: [], unsafe: false, files: [...changed.keys()], changed }, true);
    if (result.status !== 0 || result.truncated) throw commandError(this.spec, "format the fixed files", result);
    return new Map([...changed].map(([file, text]) => [file, result.files.get(file)?.toString() ?? text]));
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

  private fromRoot(path: string): string {
    const { root, folder } = this.place;
    return relative(root, resolve(root, folder, path));
  }

  private reportedPath(path = ""): string {
    return this.fromRoot(this.commands.lint.escapesPaths ? decodeURIComponent(path) : path);
  }

  private reportsOf(
    file: string,
    records: Record<string, string>[],
    { unsafe, texts, changed }: LintRequest,
  ): Report[] {
    const spec = this.commands.lint.edits;
    const text = texts.has(file) ? (changed?.get(file) ?? texts.get(file)) : undefined;
    const reader =
      spec && text !== undefined ? new EditReader(spec, text, (path) => this.reportedPath(path) === file) : undefined;
    const editsIn = (field: string) => {
      try {
        return reader?.editsIn(field);
      } catch (error) {
        throw setupError(this.spec, LINTING, `its edits do not fit the spec's reader: ${(error as Error).message}`);
      }
    };
    return records.map((record) => {
      const fixable = !record.unfixable && (unsafe || !record.unsafe);
      const edits = fixable && record.edits ? editsIn(record.edits) : undefined;
      const { line, rule = "", message = "" } = record;
      return { file, line: Number(line || 1), rule, message, fixable, ...(edits && { edits }) };
    });
  }

  private run(argv: string[], request: Request, collect = false): Promise<RunResult> {
    const { rules, others = [], unsafe, files, changed = [], wholeFolder } = request;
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
    const named = fits ? files.map((file) => `./${relative(place.folder, file)}`) : [];
    const paths = wholeFolder || !fits ? [".", ...named] : named;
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
      files: Object.fromEntries([...changed, ...scripts]),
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
