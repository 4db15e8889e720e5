import { isBuiltin } from "node:module";
import { groupBy, unique } from "../../core/collections.js";
import { type Edit, replacement } from "../edit.js";
import { contains, type Tree } from "../tree.js";

const SOURCES = {
  kind: "string",
  inside: { field: "source", any: [{ kind: "import_statement" }, { kind: "export_statement" }] },
};
const NAMES = {
  kind: "identifier",
  not: { regex: "^default$" },
  inside: { field: "name", any: [{ kind: "import_specifier" }, { kind: "export_specifier" }] },
};

/** Points each import of a missing package at an inline module. The statement stays, as it may be what a rule flags. */
export function standIns(tree: Tree): Edit[] {
  const missing = tree.find(SOURCES).filter(({ text }) => !isBuiltin(text.slice(1, -1)) && !/^.data:/.test(text));
  return [...groupBy(missing, ({ text }) => text.slice(1, -1)).values()].flatMap((sources, index) => {
    const statements = sources.flatMap((source) => tree.enclosing("statement", source) ?? []);
    const names = tree.find(NAMES).filter((name) => statements.some((statement) => contains(statement, name)));
    const named = unique(names.map(({ text }) => `export const ${text} = () => ${index};`));
    const url = `data:text/javascript,${[`export default () => ${index};`, ...named].join(" ")}`;
    return sources.map((source) => replacement(source, `"${url}"`));
  });
}
