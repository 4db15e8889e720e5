import { unique } from "../../core/collections.js";
import type { Program } from "../../core/program.js";
import { asLines, completions, freeNames } from "../completion.js";
import { applyEdits, type Edit, replacement } from "../edit.js";
import type { Language } from "../language.js";
import { contains, type Node, type Tree } from "../tree.js";
import { guessesFor } from "./guesses.js";
import { standIns } from "./imports.js";

const BUILTINS = new Set([
  ...Object.getOwnPropertyNames(globalThis),
  ...["arguments", "exports", "module", "require", "__dirname", "__filename"],
]);
const kinds = (...names: string[]) => ({ any: names.map((kind) => ({ kind })) });
const FUNCTIONS = kinds(
  "function_declaration",
  "function_expression",
  "generator_function_declaration",
  "generator_function",
  "arrow_function",
  "method_definition",
);
const ESCAPES = { kind: "return_statement", not: { inside: { ...FUNCTIONS, stopBy: "end" } } };
const BARE_VALUES = {
  inside: { kind: "expression_statement" },
  nthChild: 1,
  not: {
    any: [
      { regex: "^(console\\.|super\\(|.use \\w+.$)" },
      kinds("assignment_expression", "internal_module"),
      // Printing these shows only their names and kinds.
      FUNCTIONS,
      kinds("class"),
    ],
  },
};
const EMPTY_BODIES = { kind: "statement_block", regex: "^\\{\\s*\\}$", not: { inside: { kind: "internal_module" } } };
const ASSIGNED = { kind: "identifier", inside: { kind: "assignment_expression", field: "left" } };
const METHODS = { kind: "method_definition", has: { field: "name", kind: "property_identifier", pattern: "$NAME" } };

const PATTERN = /^(\/|(new )?RegExp\()/;

/** What to put around an expression to print it. A pattern shows what it matches, as its spelling may rightly change. */
const printer = (value: string): string[] =>
  PATTERN.test(value) ? ['console.log("ab A-1.".split(', "))"] : ["console.log(", ")"];

/** Makes bare expressions print their values, and empty bodies say that they ran. */
const printing = (tree: Tree): Edit[] => [
  ...tree.find(BARE_VALUES).map(({ start, end, text }) => ({ start, end, parts: printer(text) })),
  ...tree.find(EMPTY_BODIES).map((body, index) => replacement(body, `{ console.log("block ${index + 1}"); }`)),
];

type ValueFor = (name: string) => string;

/** A call of `callee`, with a value for each plain parameter of `definition`. */
function callOf(callee: string, { text }: Node, valueFor: ValueFor): string {
  const [, listed, single] = /\(([^)]*)\)|([\w$]+) =>/.exec(text) ?? [];
  const parameters = [...(listed ?? single ?? "").matchAll(/(?:^|,)\s*([\w$]+)/g)];
  const call = `${callee}(${parameters.map(([, name = ""]) => valueFor(name)).join(", ")})`;
  return /^(function|static)? ?\*/.test(text) ? `[...${call}]` : call;
}

/** Expressions that use each method of a class or an object. */
const methodUses = (tree: Tree, name: string, owner: Node, isClass: boolean, valueFor: ValueFor): string[] =>
  tree
    .find(METHODS)
    .filter((method) => contains(owner, method) && !/^(constructor|(static )?set )/.test(method.text))
    .map((method) => {
      const receiver = isClass && !method.text.startsWith("static ") ? `new ${name}()` : name;
      const member = `${receiver}.${method.capture("NAME")}`;
      return /^(static )?get /.test(method.text) ? member : callOf(member, method, valueFor);
    });

/** Lines that call each function and method, and print each variable, that the fragment defines at its top level. */
function epilogue(tree: Tree, valueFor: ValueFor): string[] {
  const nested = [...tree.find("block"), ...tree.find(FUNCTIONS), ...tree.find("loop")];
  const defined = tree.find("defined");
  const isDefined = (name: Node) => defined.some(({ start }) => start === name.start);
  const uses = [...tree.find("binding"), ...tree.find(ASSIGNED)].flatMap((name) => {
    const statement = tree.enclosing("statement", name);
    const isInner = nested.some((outer) => contains(outer, name) && !(isDefined(name) && outer.end === statement?.end));
    if (!statement || isInner || /^(import|declare)\b/.test(statement.text)) return [];
    const within = (nodes: Node[]) => nodes.find((node) => contains(statement, node));
    const [asClass, asFunction] = [within(tree.find("class")), within(tree.find(FUNCTIONS))];
    if (!isDefined(name)) return [name.text, ...methodUses(tree, name.text, statement, false, valueFor)];
    if (asClass && asClass.start <= (asFunction?.start ?? Infinity)) {
      return [`new ${name.text}()`, ...methodUses(tree, name.text, asClass, true, valueFor)];
    }
    return asFunction ? callOf(name.text, asFunction, valueFor) : name.text;
  });
  const initialOf = (name: string) =>
    tree
      .find("definition")
      .find((node) => node.capture("NAME") === name)
      ?.capture("VALUE");
  return unique(uses).map((use) => `${printer(initialOf(use) ?? use).join(use)};`);
}

const inFunction = (text: string): string =>
  `${/\bawait\b/.test(text) ? "async " : ""}function main() {\n${text.replace(/^(?=.)/gm, "  ")}}\n`;

export function complete({ text: raw, extension }: Program, language: Language): string[] {
  const parse = (text: string) => language.parse({ text, extension });
  const dedented = raw.replace(new RegExp(`^${/^\n*([ \t]*)/.exec(raw)?.[1]}`, "gm"), "");
  const asGiven = parse(dedented.endsWith("\n") ? dedented : `${dedented}\n`);
  const linked = parse(applyEdits(asGiven.text, standIns(asGiven)));
  const tree = linked.find(ESCAPES).length > 0 ? parse(inFunction(linked.text)) : linked;
  const { text } = tree;
  const free = freeNames(tree, BUILTINS);
  const top = language.topOf(text);
  const keywordFor = (name: string) => (tree.find("target").some((target) => target.text === name) ? "let" : "const");

  return completions(
    (name) => guessesFor(name, text),
    ({ valueFor, observe, call }) => {
      const definitions = asLines(free.map((name) => `${keywordFor(name)} ${name} = ${valueFor(name)};`));
      const edits = [replacement({ start: top, end: top }, definitions), ...(observe ? printing(tree) : [])];
      return applyEdits(text, edits) + (call ? asLines(epilogue(tree, valueFor)) : "");
    },
  );
}
