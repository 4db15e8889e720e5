import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { extensionOf, type Program } from "../core/program.js";
import type { Language } from "../language/language.js";
import { languageFile } from "../language/spec.js";

/** Each lookahead keeps a long run of one character from being tried at every length. */
const FENCED = /^([ \t]*)(`{3,}(?!`)|~{3,}(?!~))[ \t]*(?![ \t])([\w+]*)(?![\w+]).*\n([\s\S]*?)^\1\2/gm;
/** In the pool, a comment of three dashes separates programs, and a last line `no-eol` removes the final newline. */
const SEPARATOR = /^[^\w\n]+ ---\n/m;
const NO_FINAL_NEWLINE = /\n[^\w\n]+ no-eol\n$/;

/** The code blocks of a Markdown text that are in this language or name none. */
export function codeBlocks(markdown: string, { spec }: Language): Program[] {
  return [...markdown.replaceAll("\r\n", "\n").matchAll(FENCED)].flatMap(([, indent = "", , name = "", code = ""]) => {
    const extension = name ? spec.fences[name.toLowerCase()] : spec.extensions[0];
    return typeof extension === "string" ? { text: code.replace(new RegExp(`^${indent}`, "gm"), ""), extension } : [];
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
