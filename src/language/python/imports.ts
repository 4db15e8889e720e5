import type { Import } from "../modules.js";
import type { Tree } from "../tree.js";
import { STANDARD_MODULES } from "./names.js";

const STATEMENTS = {
  any: [{ kind: "import_statement" }, { kind: "import_from_statement" }, { kind: "future_import_statement" }],
};
/** Blocks that only a type checker enters. */
export const FOR_CHECKER = {
  kind: "block",
  inside: { kind: "if_statement", field: "consequence", regex: "^if (\\w+\\.)?TYPE_CHECKING:" },
};
export const BODIES = { kind: "block", inside: { kind: "function_definition" } };

/** Standard modules that do something when they are imported. */
const ACTIVE = /^(readline|rlcompleter|site|encodings)\b/;
/** Packages that only stand in for parts of the standard library. */
const STAND_INS = /^(typing_extensions|mypy_extensions|_typeshed|six|mock|importlib_\w+|tomli|annotationlib)\b/;

export const isStandard = (source: string): boolean =>
  STANDARD_MODULES.has(source.split(".")[0] ?? "") || STAND_INS.test(source);

export const isInert = (source: string): boolean => isStandard(source) && !ACTIVE.test(source);

export function importsIn(tree: Tree): Import[] {
  return tree.find(STATEMENTS).flatMap((node) => {
    const bare = node.text.replace(/#.*|[()\\]/g, " ");
    const [, from, list = ""] = /^(?:from\s*([\w.\s\P{ASCII}]+?)\s*)?\bimport\b(.*)/su.exec(bare) ?? [];
    const { start, end } = node;
    const place = { start, end, isRun: !tree.enclosing(FOR_CHECKER, node), isTop: !tree.enclosing(BODIES, node) };
    return list
      .split(",")
      .filter((item) => item.trim())
      .map((item): Import => {
        const [name = "", alias] = item.trim().split(/\s+as\s+/);
        if (from === undefined) return { ...place, source: name, local: alias ?? name.split(".")[0] };
        return { ...place, source: from.replace(/\s/g, ""), name, local: alias ?? name };
      });
  });
}
