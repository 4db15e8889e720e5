import type { Node, Tree } from "../language/tree.js";
import type { Reader } from "./mechanism.js";
import { type Rewrite, surplus } from "./rewrite.js";

const named = (nodes: Node[], name: string) => nodes.filter(({ text }) => text === name);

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

/** The fix writes a well-known name that the program has given another meaning. */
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
  return { id: "name-captured", detail, culprit: binding.text, needs: "a well-known name is rebound", rare: true };
};

/** The fix rewrites a call of what it takes for a standard function or method, but the program defines its own. */
export const nameAssumed: Reader = (rewrite) => {
  const { original, traits, removed, added, witness } = rewrite;
  if (witness.kind !== "behaviour") return undefined;
  const isCalled = (text: string, end: number) => text[end] === "(";
  const members = original.find(traits.spec.nodes.member);
  const [method] = [
    ...removed.filter(({ start, end }) => original.text[start - 1] === "." && isCalled(original.text, end)),
    ...added.filter(({ start }) => rewrite.fixed?.text[start - 1] === "."),
  ].filter(
    ({ text }) =>
      named(members, text).length > 0 && !rewrite.removed.some((it) => members.some(({ start }) => start === it.start)),
  );
  const stillOwn = rewrite.fixed ? ownBindings(rewrite, rewrite.fixed) : [];
  const builtin = removed.find(({ text }) => traits.isWellKnown(text) && named(stillOwn, text).length > 0);
  const culprit = (method ?? builtin)?.text;
  if (!culprit) return undefined;
  return { id: "name-assumed", culprit, needs: "the program gives a standard name its own meaning", rare: true };
};

/** The fix removes a binding, and a use of it stays. */
export const nameUnbound: Reader = (rewrite) => {
  const { original, fixed, language, witness } = rewrite;
  if (!fixed || (witness.kind !== "behaviour" && fixed.errors() > 0)) return undefined;
  const bindings = fixed.find("binding");
  const words = language.lexicon.tokens(fixed.text).filter(({ start }) => !bindings.some((it) => it.start === start));
  const isInsideEdit = ({ start }: { start: number }) =>
    rewrite.to && rewrite.to.start <= start && start < rewrite.to.end;
  const lost = surplus(original.find("binding"), bindings).find(({ text }) =>
    // A name that is still bound elsewhere matters only where it is read after the edit.
    words.some((word) => word.text === text && (named(bindings, text).length === 0 || !isInsideEdit(word))),
  );
  const wasAssigned = lost && rewrite.newText?.startsWith(lost.text);
  return lost && !wasAssigned && rewrite.removed.some(({ text }) => text === lost.text)
    ? { id: "name-unbound", culprit: lost.text }
    : undefined;
};

/** The fix swaps one of the program's names for another, and one of the two is bound twice. */
export const variableCaptured: Reader = (rewrite) => {
  const { original, fixed } = rewrite;
  if (!fixed) return undefined;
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
