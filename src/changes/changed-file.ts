import { extensionOf } from "../core/program.js";
import type { Hunk } from "../core/scan.js";
import type { Language } from "../language/language.js";
import type { ProjectSpec } from "../language/project.js";
import type { Span, Tree } from "../language/tree.js";
import { linesWithEnds } from "./hunks.js";

/** What it takes to read the source files of a language. */
export interface Syntax {
  language: Language;
  spec: ProjectSpec;
}

/** A hunk, with where its lines are in the text before and after all of the file's hunks. */
export interface Located {
  hunk: Hunk;
  before: Span;
  after: Span;
}

/** A source file before and after the fixes. */
export interface ChangedFile {
  file: string;
  before: Tree;
  after: Tree;
  hunks: Located[];
}

export const SIDES = ["before", "after"] as const;

export const parseSource = ({ language, spec }: Syntax, file: string, text: string): Tree =>
  language.parse({ text, extension: spec.sources[extensionOf(file)] ?? "" });

/** `hunks` are all of one file's, in order. */
function locate(original: string, hunks: Hunk[]): Located[] {
  const starts = [0];
  for (const line of linesWithEnds(original)) starts.push((starts.at(-1) ?? 0) + line.length);
  let shift = 0;
  return hunks.map((hunk) => {
    const start = starts[hunk.line - 1] ?? 0;
    const [removed, added] = [hunk.removed.join("").length, hunk.added.join("").length];
    const after = { start: start + shift, end: start + shift + added };
    shift += added - removed;
    return { hunk, before: { start, end: start + removed }, after };
  });
}

export const changedFile = (
  syntax: Syntax,
  file: string,
  original: string,
  fixed: string,
  hunks: Hunk[],
): ChangedFile => ({
  file,
  before: parseSource(syntax, file, original),
  after: parseSource(syntax, file, fixed),
  hunks: locate(original, hunks),
});
