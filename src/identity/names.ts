import type { Token } from "../language/lexicon.js";
import { contains, type Node, outermost, type Span, type Tree } from "../language/tree.js";
import { surplus } from "./edit-site.js";
import type { Reader } from "./mechanism.js";
import type { Rewrite } from "./rewrite.js";
import { errorOf } from "./witness.js";

const named = <T extends { text: string }>(nodes: T[], name: string) => nodes.filter(({ text }) => text === name);

/** The places that read a name. */
function usesIn(rewrite: Rewrite, tree: Tree): Node[] {
  const bindings = new Set(tree.find("binding").map(({ start }) => start));
  return rewrite.outsideImports(tree, "variable").filter(({ start }) => !bindings.has(start));
}

/** The program's own bindings: not those of imports, unless they give a module another name. */
function ownBindings(rewrite: Rewrite, tree: Tree): Node[] {
  const own = new Set(rewrite.outsideImports(tree, "binding"));
  return tree.find("binding").filter((node) => own.has(node) || tree.text.endsWith(" as ", node.start));
}

/** The fix writes a standard name that the program has given another meaning. */
export const builtinCaptured: Reader = (rewrite) => {
  const { original, fixed, traits, from } = rewrite;
  if (!fixed) return undefined;
  const own = ownBindings(rewrite, original);
  const imported = surplus(fixed.find("binding"), ownBindings(rewrite, fixed));
  const isStandard = (name: string) => traits.isWellKnown(name) || named(imported, name).length > 0;
  const written = rewrite.added.map(({ text }) => text).filter(isStandard);
  const binding = own.find(({ text }) => written.includes(text));
  if (!binding) return undefined;
  // A linter that resolves names as it goes has not yet seen a later binding, in whichever rule.
  const detail = binding.start >= from.end ? "bound-later" : "bound-earlier";
  const rare = traits.isWellKnown(binding.text);
  const needs = rare ? "a well-known name is rebound" : "the program has a name that the fix imports";
  return { id: "name-captured", detail, culprit: binding.text, needs, rare };
};

/** The fix rewrites a call of what it takes for a standard function or method, but the program defines its own. */
export const nameAssumed: Reader = (rewrite) => {
  const { original, fixed, traits, removed, added, witness } = rewrite;
  if (witness.kind !== "behaviour") return undefined;
  const members = original.find(traits.spec.nodes.member);
  const isMethod = (tree: Tree | undefined, { start, text }: Token) =>
    tree?.text[start - 1] === "." && named(members, text).length > 0 && tree.text[start + text.length] === "(";
  const [method] = [...removed.filter((it) => isMethod(original, it)), ...added.filter((it) => isMethod(fixed, it))];
  const stillOwn = fixed ? ownBindings(rewrite, fixed) : [];
  const builtin = removed.find(({ text }) => traits.isWellKnown(text) && named(stillOwn, text).length > 0);
  const culprit = (method ?? builtin)?.text;
  if (!culprit) return undefined;
  return { id: "name-assumed", culprit, needs: "the program gives a standard name its own meaning", rare: true };
};

/** The fix removes a binding, or shuts it in a scope of its own, and the program reads the name elsewhere. */
export const nameUnbound: Reader = (rewrite) => {
  const { original, fixed, to, language, witness } = rewrite;
  if (!fixed || !to || (witness.kind !== "behaviour" && fixed.errors() > 0)) return undefined;
  const bindings = fixed.find("binding");
  const bound = new Set(bindings.map(({ start }) => start));
  const reads = language.lexicon.tokens(fixed.text).filter(({ start }) => !bound.has(start));
  const [removed, missed] = [rewrite.removed.map(({ text }) => text), language.lexicon.names(errorOf(witness))];
  const isGone = ({ text }: Node) => removed.includes(text) && !rewrite.newText?.startsWith(text);
  const isMissed = ({ text }: Token) => missed.includes(text) && missed.includes("defined");
  const topLevel = outermost(fixed.find("statement"));
  const home = (span: Span) => topLevel.find((statement) => contains(statement, span));
  const isBoundAt = (read: Token) =>
    named(bindings, read.text).some((it) => contains(to, read) || (home(it) === home(read) && home(it) !== home(to)));
  const lost = [
    ...surplus(original.find("binding"), bindings).filter(isGone),
    ...rewrite.within(original.find("binding")).filter(isMissed),
  ].find(({ text }) => named(reads, text).some((read) => isMissed(read) || !isBoundAt(read)));
  return lost && { id: "name-unbound", culprit: lost.text };
};

/** The fix swaps one of the program's names for another, and one of the two is bound twice. */
export const variableCaptured: Reader = (rewrite) => {
  const { original, fixed, witness } = rewrite;
  if (!fixed) return undefined;
  const clash = /redeclar|redefinition|no new variables|already been declared/.test(errorOf(witness));
  const names = fixed.find("binding");
  const declared = clash && names.find(({ text }) => named(names, text).length > 1);
  if (declared) return { id: "name-captured", culprit: declared.text, needs: "a name is bound twice" };
  const [before, after] = [usesIn(rewrite, original), usesIn(rewrite, fixed)];
  const gained = [...surplus(after, before), ...surplus(fixed.find("binding"), original.find("binding"))];
  const bindings = ownBindings(rewrite, fixed);
  const swapped = gained.filter(
    ({ text }) => named(bindings, text).length > 0 && !named(rewrite.within(before), text)[0],
  );
  if (swapped.length === 0) return undefined;
  const twice = [...swapped, ...surplus(before, after)].find(({ text }) => named(bindings, text).length > 1);
  return twice && { id: "name-captured", culprit: twice.text, needs: "a name is bound twice" };
};
