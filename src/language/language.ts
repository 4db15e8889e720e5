import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { groupBy } from "../core/collections.js";
import type { Program } from "../core/program.js";
import type { Batcher, BatcherContext, Bundle } from "./batch.js";
import { type Edit, replacement } from "./edit.js";
import { registerGrammars } from "./grammars.js";
import { Lexicon } from "./lexicon.js";
import type { Modules, ProjectView } from "./modules.js";
import { type LanguageSpec, loadLanguageSpec, loadValues, type Values } from "./spec.js";
import { Tree } from "./tree.js";

/** The algorithms that a language needs beside its data, exported as `languageModule` by `<id>/index.ts`. */
export interface LanguageModule {
  /** The name under which ast-grep knows the grammar for this extension. */
  grammar(extension: string): string;
  /** Ways to make a fragment run and print what it computes, the most promising first. */
  complete(fragment: Program, language: Language): string[];
  /** Joins programs of one extension into one file, for linters that spend long on each file. */
  bundle?(programs: Program[]): Bundle;
  /** Replaces the usual harness, for a language whose batches must be built. */
  openBatcher?(context: BatcherContext): Promise<Batcher>;
  /** Whether a linter's complaint says that it could not compile what it was given. */
  isRejection?(complaint: string): boolean;
  /** Removes what a program does not need and a batch cannot judge, such as imports that its programs share. */
  prune?(text: string): string;
  /** Repairs what a mutation leaves that would not compile, such as a missing or unused import. */
  mend?(text: string): string;
  /** Does to a fixed program what its linters leave to another tool, as Go's leave imports to goimports. */
  finishFix?(text: string): string;
  /** For a scan, where no compiler would notice a wrong import. */
  openModules?(project: ProjectView): Promise<Modules>;
}

/** What the pipeline knows about a language's text. `Runner` runs it. */
export class Language {
  readonly spec: LanguageSpec;
  readonly values: Values;
  readonly lexicon: Lexicon;
  private readonly helpers = new Map<string, string>();
  private readonly preamble: RegExp;

  private constructor(
    readonly id: string,
    readonly module: LanguageModule,
  ) {
    this.spec = loadLanguageSpec(id);
    this.values = loadValues(id);
    this.lexicon = new Lexicon(this.spec.keywords, this.spec.literal);
    this.preamble = new RegExp(this.spec.preamble);
    for (const [names, template] of Object.entries(this.values.helpers)) {
      for (const name of names.split(/\s+/))
        this.helpers.set(name, `${template.replaceAll("@{name}", name).trimEnd()}\n`);
    }
  }

  static async load(id: string): Promise<Language> {
    registerGrammars();
    // Under a TypeScript runner, this file and its neighbours still end in .ts.
    const path = join(import.meta.dirname, id, `index${extname(import.meta.filename)}`);
    const { languageModule } = await import(pathToFileURL(path).href);
    return new Language(id, languageModule);
  }

  parse({ text, extension }: Program): Tree {
    return new Tree(text, extension, this.module.grammar(extension), this.spec.roles);
  }

  /** Whether a file of this kind is ever run. A stub only declares types. */
  runs(extension: string): boolean {
    return !this.spec.neverRun?.includes(extension);
  }

  /** Whether a program of this kind is valid only if its type checker accepts it. */
  needsTypes(extension: string): boolean {
    return this.spec.checkers?.some(({ extensions, required }) => required && extensions.includes(extension)) ?? false;
  }

  /** Where new lines may be put at the top of a program. */
  topOf(text: string): number {
    const lines = this.preamble.exec(text.replace(/^\uFEFF|\r(?=\n)/g, ""))?.[0].split("\n").length ?? 1;
    let top = Number(text.startsWith("\uFEFF"));
    for (let line = 1; line < lines; line++) top = text.indexOf("\n", top) + 1;
    return top;
  }

  isHelper(name: string): boolean {
    return this.helpers.has(name);
  }

  /** Defines the helpers with these names at `top`. */
  defineHelpers(names: string[], top: number): Edit {
    const definitions = groupBy(names, (name) => this.helpers.get(name) ?? "").keys();
    return replacement({ start: top, end: top }, [...definitions].join(""));
  }
}
