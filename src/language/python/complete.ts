import { unique } from "../../core/collections.js";
import type { Program } from "../../core/program.js";
import { asLines, completions, freeNames } from "../completion.js";
import { applyEdits, type Edit, replacement } from "../edit.js";
import type { Language } from "../language.js";
import { contains, type Tree } from "../tree.js";
import { guessesFor } from "./guesses.js";
import { BUILTINS, STANDARD_MODULES } from "./names.js";

const TOP_LEVEL = {
  any: [{ inside: { kind: "module" } }, { inside: { kind: "decorated_definition", inside: { kind: "module" } } }],
};
const FUNCTIONS = {
  kind: "function_definition",
  all: [
    TOP_LEVEL,
    { has: { field: "name", pattern: "$NAME" } },
    { has: { field: "parameters", pattern: "$PARAMETERS" } },
  ],
};
/** A type, or an alias of one. Printing it shows only how it is spelled, which a fix may rightly change. */
const TYPE =
  /^(?:\w+ *= *)?(?:\w+\.)?(?:[A-Z][a-z]\w*|list|dict|set|frozenset|tuple|type)\[|^\w+ *: *(?:\w+\.)?TypeAlias\b/;
const BARE_VALUES = {
  kind: "expression_statement",
  not: {
    any: [
      { regex: "^(print\\(|[\"']{3}|\\.\\.\\.|yield)" },
      { has: { any: [{ kind: "assignment" }, { kind: "augmented_assignment" }] } },
    ],
  },
};
const EMPTY_BODIES = { kind: "block", regex: "^(pass|\\.\\.\\.)$", not: { inside: { kind: "class_definition" } } };
const ESCAPES = {
  any: [{ kind: "return_statement" }, { kind: "yield" }, { kind: "await" }, { regex: "^async (for|with)" }],
  not: { inside: { kind: "function_definition", stopBy: "end" } },
};

/** Takes the prompts and answers out of an interactive session. */
const withoutPrompts = (text: string) =>
  text.startsWith(">>> ") ? [...text.matchAll(/^(?:>>>|\.\.\.) ?(.*\n)/gm)].map(([, line]) => line).join("") : text;

function inFunction(text: string): string {
  const keyword = /\b(await|async)\b/.test(text) ? "async def" : "def";
  return `${keyword} main():\n${text.replace(/^(?=.)/gm, "    ")}`;
}

/** Makes bare expressions print their values, and empty bodies the names that their headers bind. */
function printing(tree: Tree): Edit[] {
  const values = tree
    .find(BARE_VALUES)
    .filter(({ text }) => !TYPE.test(text))
    .map(({ start, end }) => ({ start, end, parts: ["print(", ")"] }));
  const bodies = tree.find(EMPTY_BODIES).map((body) => {
    const header = { start: tree.lineStart(Math.max(0, tree.lineStart(body.start) - 1)), end: body.start };
    const isLoop = /^\s*for /.test(tree.text.slice(header.start));
    const names = tree.find("binding").filter((name) => isLoop && contains(header, name));
    return replacement(body, `print(${names.map(({ text }) => text).join(", ") || '"reached"'})`);
  });
  return [...values, ...bodies];
}

/** Lines that call each function and print each variable that the fragment defines. */
function epilogue(tree: Tree, valueFor: (name: string) => string): string[] {
  const calls = tree.find(FUNCTIONS).map((definition) => {
    const parameters = (definition.capture("PARAMETERS") ?? "").replace(/\[[^\]]*\]|\*.*/gs, "");
    const required = [...parameters.matchAll(/[(,]\s*(\w+)\s*(?::[^,=)]*)?(?=[,)]|$)/g)].map(([, name = ""]) =>
      valueFor(name),
    );
    const call = `${definition.capture("NAME")}(${required.join(", ")})`;
    if (definition.text.startsWith("async")) return `list(${call}.__await__())`;
    return /\byield\b/.test(definition.text) ? `print(list(${call}))` : `print(${call})`;
  });
  const inDefinition = (start: number) =>
    tree.enclosing({ any: [{ kind: "function_definition" }, { kind: "class_definition" }] }, { start, end: start + 1 });
  const variables = tree
    .find("definition")
    .filter(({ start, text }) => !inDefinition(start) && !TYPE.test(text) && !/lambda|open\(/.test(text))
    .map((definition) => `print(${definition.capture("NAME")})`);
  return [...calls, ...unique(variables)];
}

/** Lines that create the files which the fragment reads, and stand in for the packages which it imports. */
function surroundings(text: string): string[] {
  const read = [...text.matchAll(/\w\((["'][\w-]+\.\w{1,4}["'])(?!, ["'][wx])/g)].map(([, name]) => name);
  const imported = [...text.matchAll(/^\s*(?:from|import) (\w[\w.]*)/gm)].map(([, name = ""]) => name.split("."));
  const missing = imported
    .filter(([root = ""]) => !STANDARD_MODULES.has(root))
    .flatMap((path) => path.map((_, depth) => path.slice(0, depth + 1).join(".")));
  return [
    ...unique(read).map((name) => `with open(${name}, "w") as out:\n    print("a\\nb\\nc", file=out)`),
    ...unique(missing).map((name) => `sys.modules["${name}"] = StandIn()`),
  ];
}

export function complete({ text: raw, extension }: Program, language: Language): string[] {
  const code = withoutPrompts(raw.endsWith("\n") ? raw : `${raw}\n`);
  const asGiven = language.parse({ text: code, extension });
  const tree = asGiven.find(ESCAPES).length > 0 ? language.parse({ text: inFunction(code), extension }) : asGiven;
  const { text } = tree;
  const free = freeNames(tree, BUILTINS);
  const top = language.topOf(text);
  // A stub needs its imports, and nothing that would make it run.
  if (!language.runs(extension)) return [applyEdits(text, [language.defineHelpers(free, top)])];

  return completions(
    (name) => guessesFor(name, text),
    ({ valueFor, observe, call }) => {
      const definitions = free.filter((name) => !language.isHelper(name)).map((name) => `${name} = ${valueFor(name)}`);
      const first = asLines([...surroundings(text), ...definitions]);
      const last = call ? asLines(epilogue(tree, valueFor)) : "";
      const added = language.lexicon.names(language.lexicon.withoutLiterals(first + last));
      const helpers = unique([...free, ...added]).filter((name) => language.isHelper(name));
      const prelude = [language.defineHelpers(helpers, top), replacement({ start: top, end: top }, first)];
      return applyEdits(text, [...prelude, ...(observe ? printing(tree) : [])]) + last;
    },
  );
}
