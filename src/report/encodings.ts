import { SetupError } from "../core/errors.js";
import { codeSpan, fenced, prose } from "./markdown.js";
import { shellWrite } from "./shell.js";
import { lacksFinalNewline, linesOf, visible, visibleLine } from "./visible.js";

/** Safe to print, and still fit to copy where it is indented with tabs. */
export const printable = (text: string): string => text.replace(/[^\t\n]+/g, visible);

const hex = (character: string) => (character.codePointAt(0) ?? 0).toString(16);

const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\" };

/** A string literal in ASCII that JavaScript, Rust and Ruby all read alike. */
const quoted = (text: string) =>
  `"${text.replace(/["\\]|[^ -~]/gu, (character) => ESCAPES[character] ?? `\\u{${hex(character)}}`)}"`;

const MAX_RUST_HASHES = 255;

/** rustc refuses a raw string that holds a carriage return or a direction mark. */
function rust(text: string): string {
  let hashes = "#";
  while (text.includes(`"${hashes}`)) hashes += "#";
  return printable(text) === text && hashes.length <= MAX_RUST_HASHES ? `r${hashes}"${text}"${hashes}` : quoted(text);
}

/** Markdown changes odd bytes and always ends a block with a newline, so such text comes with a command too. */
function block(text: string, language?: string): string {
  if (text.endsWith("\n") && printable(text) === text) return fenced(text.slice(0, -1), language);
  return [
    fenced(linesOf(text).map(visibleLine).join("\n"), language),
    `${lacksFinalNewline(text) ? "It has no final newline. " : ""}This writes the exact bytes:`,
    fenced(shellWrite("exact", text), "sh"),
  ].join("\n\n");
}

export const ENCODINGS = {
  js: quoted,
  rust,
  ruby: (text: string) => quoted(text).replace(/#(?=[{$@])/g, "\\#"),
  fenced: block,
  code: (text: string) => text && codeSpan(text),
  prose,
  snake: (text: string) => text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|-/g, "_").toLowerCase(),
} satisfies Record<string, (text: string, language?: string) => string>;

const PLACEHOLDER = /\{([a-z]\w*)(?:\|(\w+))?\}/gi;

/** Fills `{fact}` and `{fact|encoding}` in one pass, so that a program's own braces are never read. */
export const fillEncoded = (template: string, facts: Record<string, string>): string =>
  template.replace(PLACEHOLDER, (whole, name: string, encoding?: string) => {
    const value = Object.hasOwn(facts, name) ? facts[name] : undefined;
    if (!encoding) return value ?? whole;
    const refuse = (what: string, known: object) =>
      new SetupError(`The spec's report has ${whole}, but the ${what} are ${Object.keys(known).join(", ")}.`);
    if (value === undefined) throw refuse("facts", facts);
    if (!Object.hasOwn(ENCODINGS, encoding)) throw refuse("encodings", ENCODINGS);
    return ENCODINGS[encoding as keyof typeof ENCODINGS](value, facts.language);
  });
