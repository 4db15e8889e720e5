import { unique } from "../../core/collections.js";
import type { Program } from "../../core/program.js";
import { asLines, completions, freeNames } from "../completion.js";
import { applyEdits, type Edit, replacement } from "../edit.js";
import type { Language } from "../language.js";
import type { Tree } from "../tree.js";
import { guessesFor } from "./guesses.js";
import { BUILTINS } from "./names.js";

const TOP_LEVEL = { inside: { kind: "program" } };
const METHODS = { kind: "method", all: [TOP_LEVEL, { has: { field: "name", kind: "identifier", pattern: "$NAME" } }] };
const SCOPES = { any: ["method", "singleton_method", "class", "module"].map((kind) => ({ kind })) };
const CALLED = {
  kind: "identifier",
  inside: { kind: "call", field: "method", not: { has: { field: "receiver", pattern: "$_" } } },
};
const VALUES = "call binary unary conditional element_reference array hash string string_array symbol_array";
/** Calls that declare something. What they return is an accident that no program uses. */
const DECLARATIONS =
  "attr(_\\w+)?|alias_method|define_method|include|extend|prepend|using|module_function|protected|(private|public)(_\\w+)?|(remove|undef)_method|autoload|require_relative";
const BARE_VALUES = {
  ...TOP_LEVEL,
  any: VALUES.split(" ").map((kind) => ({ kind })),
  not: { regex: `^(p|puts|print|require|raise|${DECLARATIONS})\\b|<<[~-]?['"A-Z]| (and|or) |^not ` },
};
const ESCAPES = { any: [{ kind: "return" }, { kind: "yield" }], not: { inside: { ...SCOPES, stopBy: "end" } } };
/** Each completion costs the linter a file, and the later ones seldom run where the earlier ones failed. */
const KEPT = { first: 5, last: 2 };

const PATTERNS = { kind: "regex", any: [TOP_LEVEL, { inside: { kind: "assignment", ...TOP_LEVEL } }] };

/** A pattern shows what it matches, because printing it shows only how it is spelled. */
const printing = (tree: Tree): Edit[] => [
  ...tree.find(BARE_VALUES).map(({ start, end }) => ({ start, end, parts: ["p(", ")"] })),
  ...tree.find(PATTERNS).map(({ start, end }) => ({ start, end, parts: ["p('foo/bar x-y 10.'.scan(", "))"] })),
];

/** Lines that call each method and print each variable that the fragment defines. */
function epilogue(tree: Tree, valueFor: (name: string) => string): string[] {
  const calls = tree.find(METHODS).map((method) => {
    const parameters = /^def [^\s(]+[ (]([^)\n]*)/.exec(method.text)?.[1] ?? "";
    const required = parameters.split(",").flatMap((parameter) => /^\s*(\w+)\s*$/.exec(parameter)?.[1] ?? []);
    const block = /\byield\b|&\w/.test(method.text) ? " { |item| item }" : "";
    return `p(${method.capture("NAME")}(${required.map(valueFor).join(", ")})${block})`;
  });
  const variables = tree
    .find({ kind: "assignment", all: [TOP_LEVEL, { has: { field: "left", pattern: "$NAME" } }] })
    .filter(({ text }) => !/->|lambda|proc|\.new\b/.test(text))
    .map((assignment) => `p(${assignment.capture("NAME")})`);
  return unique([...calls, ...variables]);
}

const printingMethod = (name: string, value: string) =>
  `def ${name}(*args)\n  p [:${name}, *args]\n  yield 1 if block_given?\n  ${value}\nend`;

export function complete({ text: raw, extension }: Program, language: Language): string[] {
  const code = raw.endsWith("\n") ? raw : `${raw}\n`;
  const asGiven = language.parse({ text: code, extension });
  const inMethod = `def main\n${code.replace(/^(?=.)/gm, "  ")}end\n`;
  const tree = asGiven.find(ESCAPES).length > 0 ? language.parse({ text: inMethod, extension }) : asGiven;
  const { text } = tree;
  const defined = tree.find("defined").map((node) => node.text);
  const called = unique(tree.find(CALLED).map((node) => node.text)).filter(
    (name) => !BUILTINS.has(name) && !defined.includes(name),
  );
  const free = unique([...freeNames(tree, BUILTINS), ...called]);
  // A local variable is not seen inside a method or a class.
  const hasScopes = tree.find(SCOPES).length > 0;
  const define = (name: string, value: string) => {
    if (/^[A-Z]/.test(name)) return `${name} = ${value}`;
    const needsMethod = hasScopes || called.includes(name) || /[?!]$/.test(name);
    return needsMethod ? printingMethod(name, value) : `${name} = ${value}`;
  };
  const top = language.topOf(text);

  const all = completions(
    (name) => guessesFor(name, text),
    ({ valueFor, observe, call }) => {
      const first = asLines(
        free.filter((name) => !language.isHelper(name)).map((name) => define(name, valueFor(name))),
      );
      const last = call ? asLines(epilogue(tree, valueFor)) : "";
      const helpers = unique([...free, ...language.lexicon.names(first + last)]).filter((it) => language.isHelper(it));
      const prelude = [language.defineHelpers(helpers, top), replacement({ start: top, end: top }, first)];
      return applyEdits(text, [...prelude, ...(observe ? printing(tree) : [])]) + last;
    },
  );
  return unique([...all.slice(0, KEPT.first), ...all.slice(-KEPT.last)]);
}
