import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { globSync } from "tinyglobby";
import { SetupError } from "../core/errors.js";
import { MAX_PROGRAM_BYTES, type Program } from "../core/program.js";
import { readTextFile } from "../core/text-file.js";
import type { Language } from "../language/language.js";
import { languageFile } from "../language/spec.js";

export const MAX_SEED_FILES = 20_000;
const MARKDOWN = ["md", "mdx", "markdown"];
const FENCED = /^([ \t]*)(`{3,}|~{3,})[ \t]*([\w+]*).*\n([\s\S]*?)^\1\2/gm;
/** In the pool, a comment of three dashes separates programs, and a last line `no-eol` removes the final newline. */
const SEPARATOR = /^\W+ ---\n/m;
const NO_FINAL_NEWLINE = /\n\W+ no-eol\n$/;

export const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase();

/** The code blocks of a Markdown text that are in this language or name none. */
export function codeBlocks(markdown: string, { spec }: Language): Program[] {
  return [...markdown.replaceAll("\r\n", "\n").matchAll(FENCED)].flatMap(([, indent = "", , name = "", code = ""]) => {
    const extension = name ? spec.fences[name.toLowerCase()] : spec.extensions[0];
    return extension ? { text: code.replace(new RegExp(`^${indent}`, "gm"), ""), extension } : [];
  });
}

/** The ordinary programs that ship with the language. */
export function poolOf({ id }: Language): Program[] {
  const folder = languageFile(id, "seeds");
  return readdirSync(folder)
    .sort()
    .flatMap((name) =>
      readFileSync(join(folder, name), "utf8")
        .split(SEPARATOR)
        .map((text) => ({ text: text.replace(NO_FINAL_NEWLINE, ""), extension: extensionOf(name) })),
    );
}

function filesUnder(path: string, extensions: string[]): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new SetupError(`--seeds: there is no file or folder ${path}.`);
  const found = stats.isDirectory()
    ? globSync("**", { cwd: path, absolute: true, followSymbolicLinks: false, ignore: ["**/node_modules"] }).sort()
    : [path];
  const files = found.filter((file) => extensions.includes(extensionOf(file)));
  if (files.length > 0) return files;
  throw new SetupError(`--seeds: found no file ending in .${extensions.join(", .")} at ${path}.`);
}

/** The source files, and the code blocks of the Markdown files, at the user's paths. */
export function userPrograms(paths: string[], language: Language, note: (text: string) => void): Program[] {
  const files = paths.flatMap((path) => filesUnder(path, [...language.spec.extensions, ...MARKDOWN]));
  if (files.length > MAX_SEED_FILES) {
    throw new SetupError(`--seeds: ${files.length} files are over the limit of ${MAX_SEED_FILES}; name a subfolder.`);
  }
  const skipped: string[] = [];
  const programs = files.flatMap((file) => {
    try {
      const text = readTextFile(file, MAX_PROGRAM_BYTES).replaceAll("\r\n", "\n");
      const extension = extensionOf(file);
      return MARKDOWN.includes(extension) ? codeBlocks(text, language) : { text, extension };
    } catch (error) {
      // A linter's fixtures hold unreadable files on purpose.
      if (paths.includes(file)) throw error;
      skipped.push((error as Error).message);
      return [];
    }
  });
  if (skipped.length > 0) note(`Skipped ${skipped.length} of the seed files. ${skipped[0]}`);
  return programs;
}
