import type { Span, Tree } from "./tree.js";

/** One name that a statement imports, or the statement itself where it imports none. */
export interface Import extends Span {
  /** The module, as it is written. */
  source: string;
  /** What is taken from it; `*` for all of its names. Absent where the module itself is bound. */
  name?: string;
  local?: string;
  /** False for an import that only a type checker sees. */
  isRun: boolean;
  /** Whether it runs as its file loads, and not in a function. */
  isTop: boolean;
}

/** What a language may ask of the project that it reads. */
export interface ProjectView {
  /** All paths, from the root. */
  files: string[];
  read(path: string): string | undefined;
  /** The source files that are not tests, one at a time. */
  trees(): AsyncIterable<{ file: string; tree: Tree }>;
  /** Runs a command in the sandbox with these files in its folder, and gives what it prints. */
  run(argv: string[], files: Record<string, string>): Promise<string>;
}

/** An annotation that the running program may look at. */
export interface ReadAnnotation extends Span {
  text: string;
  reader: string;
}

/** How the files of one project import each other, and what becomes of them when they are compiled. */
export interface Modules {
  importsIn(tree: Tree, file: string): Import[];
  /** The project's files that an import loads, the one that it names last. Empty for another package's module. */
  resolve(file: string, imported: Import): string[];
  /** Whether loading this module of another package is known to change nothing else. */
  isInert(source: string): boolean;
  /** Whether a submodule is there once its package is imported. */
  comesWithPackage?(source: string): boolean;
  /** Whether the names that this file imports are a package's public ones. */
  isPublic(file: string): boolean;
  /** ast-grep rules for what runs as a file loads. `calls` includes base classes and decorators. */
  atLoad: { statements: object; decorators: object; calls: object };
  readAnnotations(tree: Tree, file: string): Promise<ReadAnnotation[]>;
  /** The import that keeps a file's annotations from being evaluated. */
  postponesAnnotations?(imported: Import): boolean;
  /** Whether an annotation here is an expression that runs, though nothing may read its value. */
  evaluatesAnnotation(tree: Tree, span: Span): boolean;
  /** For each text, a value that is equal for texts that compile to the same thing. Undefined where it does not compile. */
  compile(programs: { file: string; text: string }[]): Promise<(string | undefined)[]>;
}

/** The name that an expression or statement starts with. */
export const rootOf = (text: string): string =>
  /^(?:[\s@(!;*]|(?:await|void|new|del|delete|extends)\s)*([\w$]*)/.exec(text)?.[1] ?? "";
