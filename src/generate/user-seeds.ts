import { statSync } from "node:fs";
import { relative } from "node:path";
import { globSync } from "tinyglobby";
import { SetupError } from "../core/errors.js";
import { extensionOf, MAX_PROGRAM_BYTES, type Program } from "../core/program.js";
import { readTextFile } from "../core/text-file.js";
import type { Language } from "../language/language.js";
import type { Rule } from "../linter/rules.js";
import { codeBlocks } from "./sources.js";

const MAX_FILES = 5000;
const MARKDOWN = ["md", "mdx", "markdown"];
/** Linters are written in these, with their examples in strings and doc comments. */
const RULE_SOURCES = ["js", "mjs", "cjs", "ts", "rs"];

/** What never closes is taken whole, as is an escape outside a string, so that no text is searched twice. */
const COMMENT_OR_STRING =
  /\\.|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\br(#*)"([\s\S]*?)(?:"\1|$)|"((?:[^"\\]|\\[\s\S])*)"|'((?:[^'\\\n]|\\.)*)'|`((?:[^`\\]|\\[\s\S])*)`/g;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", "\n": "" };

function stringsIn(source: string): string[] {
  return [...source.matchAll(COMMENT_OR_STRING)].flatMap(([, , raw, double, single, template]) => {
    const text = raw ?? (double ?? single ?? template)?.replace(/\\([^ux])/g, (_, letter) => ESCAPES[letter] ?? letter);
    const indent = /^[ \t]*(?=\S)/m.exec(text?.replace(/^\S.*/, "") ?? "")?.[0] ?? "";
    return text?.trim() ? `${text.replaceAll(`\n${indent}`, "\n").trim()}\n` : [];
  });
}

const wordsOf = (text: string) =>
  `-${text
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .replace(/[\W_]+/g, "-")
    .toLowerCase()}-`;

/** Whether a path mentions the rule, in any of the ways that file names spell one. */
const isAbout = (path: string, { id, name }: Rule) =>
  [id.split("/").at(-1) ?? id, name].some((spelling) => spelling && wordsOf(path).includes(wordsOf(spelling)));

interface Listing {
  root: string;
  files: string[];
}

/** The files and folders of `--seeds`: any code, or a linter's checkout with its docs and rule tests. */
export class UserSeeds {
  private readonly listings: Listing[];

  constructor(
    paths: string[],
    private readonly language: Language,
    private readonly note: (text: string) => void,
  ) {
    const readable = [...language.spec.extensions, ...MARKDOWN, ...RULE_SOURCES];
    this.listings = paths.map((root) => {
      const stats = statSync(root, { throwIfNoEntry: false });
      if (!stats) throw new SetupError(`--seeds: there is no file or folder ${root}.`);
      const options = { cwd: root, absolute: true, followSymbolicLinks: false, ignore: ["**/node_modules"] };
      const files = (stats.isDirectory() ? globSync("**", options).sort() : [root]).filter((file) =>
        readable.includes(extensionOf(file)),
      );
      if (files.length > 0) return { root, files };
      throw new SetupError(
        `--seeds: found no file ending in .${[...language.spec.extensions, "md"].join(", .")} at ${root}.`,
      );
    });
  }

  /** The code in the files that are named after the rule, or in all files where none is. */
  for(rule: Rule): Program[] {
    const skipped: string[] = [];
    const programs = this.listings.flatMap(({ root, files }) => {
      const named = files.filter((file) => file === root || isAbout(relative(root, file), rule));
      const chosen = named.length > 0 ? named : files;
      if (chosen.length > MAX_FILES) {
        const cause = named.length > 0 ? `Many files in ${root} are` : `No file in ${root} is`;
        this.note(`${cause} named after ${rule.id}, so only the first ${MAX_FILES} of ${chosen.length} are read.`);
      }
      return chosen.slice(0, MAX_FILES).flatMap((file) => {
        try {
          return this.programsIn(file, named.length > 0);
        } catch (error) {
          // A linter's fixtures hold unreadable files on purpose.
          if (file === root) throw error;
          skipped.push((error as Error).message);
          return [];
        }
      });
    });
    if (skipped.length > 0) this.note(`Skipped ${skipped.length} of the seed files. ${skipped[0]}`);
    return programs;
  }

  private programsIn(file: string, isAboutRule: boolean): Program[] {
    const { language } = this;
    const { extensions } = language.spec;
    const text = readTextFile(file, MAX_PROGRAM_BYTES).replaceAll("\r\n", "\n");
    const extension = extensionOf(file);
    if (MARKDOWN.includes(extension)) return codeBlocks(text, language);
    const whole = extensions.includes(extension) ? [{ text, extension }] : [];
    if (!isAboutRule || !RULE_SOURCES.includes(extension)) return whole;
    const docComments = [...text.matchAll(/^[ \t]*\/\/\/ ?(.*\n)/gm)].map(([, line]) => line).join("");
    const strings = stringsIn(text).map((code) => ({ text: code, extension: extensions[0] ?? "" }));
    return [...whole, ...codeBlocks(docComments, language), ...strings];
  }
}
