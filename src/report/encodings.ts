import lz from "lz-string";
import { parse as parseToml } from "smol-toml";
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
export function exactBlock(text: string, language?: string, file = "exact"): string {
  if (text.endsWith("\n") && printable(text) === text) return fenced(text.slice(0, -1), language);
  return [
    fenced(linesOf(text).map(visibleLine).join("\n"), language),
    `${lacksFinalNewline(text) ? "It has no final newline. " : ""}This writes the exact bytes:`,
    fenced(shellWrite(file, text), "sh"),
  ].join("\n\n");
}

/** Empty where the text is not TOML, as a user's options may not be. */
function tomlAsJson(text: string): string {
  try {
    return JSON.stringify(parseToml(text), null, 2);
  } catch {
    return "";
  }
}

export const ENCODINGS = {
  js: quoted,
  rust,
  ruby: (text: string) => quoted(text).replace(/#(?=[{$@])/g, "\\#"),
  fenced: exactBlock,
  code: (text: string) => text && codeSpan(text),
  prose,
  json: (text: string) => JSON.stringify(text),
  toml: tomlAsJson,
  url: (text: string) => new URLSearchParams({ "": text }).toString().slice(1),
  base64: (text: string) => Buffer.from(text).toString("base64"),
  base64url: (text: string) => Buffer.from(text).toString("base64url"),
  base64utf16: (text: string) => Buffer.from(text, "utf16le").toString("base64"),
  lz: (text: string) => lz.compressToEncodedURIComponent(text),
  snake: (text: string) => text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|-/g, "_").toLowerCase(),
} satisfies Record<string, (text: string, language?: string) => string>;

export type Facts = Record<string, string>;

const PLACEHOLDER = /\{([a-z]\w*)((?:\|\w+)*)\}/gi;

const refusal = (written: string, what: string, known: object) =>
  new SetupError(`The spec's report has ${written}, but the ${what} are ${Object.keys(known).join(", ")}.`);

export function factNamed(facts: Facts, name: string, written = `"${name}"`): string {
  if (!Object.hasOwn(facts, name)) throw refusal(written, "facts", facts);
  return facts[name] as string;
}

/** Fills `{fact}` and `{fact|encoding|…}` in one pass, so that a program's own braces are never read. */
export const fillEncoded = (template: string, facts: Facts): string =>
  template.replace(PLACEHOLDER, (whole, name: string, chain: string) => {
    if (!chain && !Object.hasOwn(facts, name)) return whole;
    const encode = (text: string, encoding: string) => {
      if (!Object.hasOwn(ENCODINGS, encoding)) throw refusal(whole, "encodings", ENCODINGS);
      return ENCODINGS[encoding as keyof typeof ENCODINGS](text, facts.language);
    };
    return chain
      .split("|")
      .slice(1)
      .reduce(encode, factNamed(facts, name, whole));
  });
