import { unique, uniqueBy } from "../core/collections.js";
import { contains, lengthOf, type Node, type Tree } from "../language/tree.js";
import { surplus } from "./edit-site.js";
import type { Reader } from "./mechanism.js";
import type { Rewrite } from "./rewrite.js";
import { isReordering, linesOf } from "./witness.js";

const squeezed = (text: string) => text.replace(/\s+/g, "").replaceAll("'", '"');

/** Nodes that compare equal whatever their layout. */
const comparable = (nodes: Node[]) => nodes.map((node) => ({ node, text: squeezed(node.text) }));

/** The calls of the program's own functions. A name with a capital is taken for a class, which only makes an object. */
function ownCalls({ traits }: Rewrite, tree: Tree): Node[] {
  const own = new Set(tree.find("defined").map(({ text }) => text));
  const { call, effect } = traits.spec.nodes;
  const calls = uniqueBy([...tree.find(call), ...tree.find(effect)], ({ start, end }) => `${start} ${end}`);
  return calls.filter(({ text }) => own.has(/^[a-z_][\w$]*(?=\(|$)/.exec(text)?.[0] ?? ""));
}

/** The expressions with a side effect, in source order. */
const effectsIn = (rewrite: Rewrite, tree: Tree): Node[] =>
  unique([...ownCalls(rewrite, tree), ...tree.find(rewrite.traits.spec.nodes.effect)]).sort(
    (a, b) => a.start - b.start,
  );

/** The fix repeats an operand that does more than name a value. */
export const evaluatedTwice: Reader = (rewrite) => {
  const { original, fixed, witness } = rewrite;
  if (!fixed || witness.kind !== "behaviour") return undefined;
  const inert = new Set([...original.find("literal"), ...original.find("variable")].map(({ text }) => text));
  const operands = comparable(rewrite.within(original.find("expression")).filter(({ text }) => !inert.has(text)));
  const extra = surplus(comparable(fixed.find("expression")), comparable(original.find("expression")));
  const effects = effectsIn(rewrite, original);
  const printsMore = linesOf(witness.after?.stdout).length > linesOf(witness.before.stdout).length;
  const repeated = operands.find(
    ({ node, text }) =>
      extra.some((it) => it.text === text) && (printsMore || effects.some((it) => contains(node, it))),
  );
  return repeated && { id: "evaluated-twice", culprit: repeated.node.text };
};

const wordsOf = ({ language }: Rewrite, text = "") =>
  language.lexicon.tokens(text).filter((token) => /\w/.test(token.text));

const isWritten = (rewrite: Rewrite, word: string) =>
  new RegExp(`(?<![\\w$])${word.replace(/\W/g, "\\$&")}(?![\\w$])`).test(rewrite.newText ?? "");

/** The fix drops an expression with a side effect, or keeps one of several that look alike. */
export const effectDropped: Reader = (rewrite) => {
  const { original, fixed, witness, removed, added } = rewrite;
  if (!fixed || witness.kind !== "behaviour") return undefined;
  const all = effectsIn(rewrite, original);
  const effects = comparable(rewrite.within(all));
  const gone = surplus(comparable(all), comparable(effectsIn(rewrite, fixed)));
  // One that the fix only rewords has lost its text too, but not all of its words, and not the first.
  const isLost = ({ node, text }: (typeof effects)[number]) => {
    const words = wordsOf(rewrite, node.text);
    const isQuoted = squeezed(added.map((token) => token.text).join("")).includes(text);
    const isUncalled = surplus(words.slice(0, 1), removed).length === 0 && !isWritten(rewrite, words[0]?.text ?? "");
    return gone.some((it) => it.text === text) && (surplus(words, removed).length === 0 || isUncalled || isQuoted);
  };
  const lost = effects.find(isLost);
  if (!lost) return undefined;
  const culprit = lost.node.text;
  return effects.filter(({ text }) => text === lost.text).length > 1
    ? { id: "evaluated-less", culprit, needs: "the same call with a side effect is written twice", rare: true }
    : { id: "operand-dropped", culprit };
};

/** The fix drops one side of an `and` or an `or`, with a variable that it does not mention again. */
export const conditionDropped: Reader = (rewrite) => {
  const { original, fixed, witness } = rewrite;
  if (!fixed || witness.kind !== "behaviour") return undefined;
  const bound = new Set(fixed.find("binding").map(({ text }) => text));
  const isCondition = ({ start, end }: Node) =>
    /^\s*(and\b|or\b|&&|\|\|)/.test(original.text.slice(end, end + 20)) ||
    /(\band|\bor|&&|\|\|)\s*$/.test(original.text.slice(Math.max(0, start - 20), start));
  const isForgotten = (node: Node) =>
    original.startingIn("variable", node).some(({ text }) => bound.has(text) && !isWritten(rewrite, text));
  const lost = rewrite.within(original.find("expression")).find((node) => isCondition(node) && isForgotten(node));
  return lost && { id: "operand-dropped", culprit: lost.text };
};

/** A call that prints stays, but runs at another time or another number of times. */
export const effectMoved: Reader = (rewrite) => {
  const { original, witness } = rewrite;
  const statements = new Set(original.find("statement").map(({ text }) => text.replace(/;$/, "")));
  const effects = ownCalls(rewrite, original).filter(
    (node) => contains(rewrite.statements, node) && !statements.has(node.text),
  );
  const culprit = effects[0]?.text;
  if (!culprit || witness.change !== "value") return undefined;
  const [before, after] = [witness.before, witness.after].map((run) => linesOf(run?.stdout).map((text) => ({ text })));
  const [lost, gained] = [surplus(before ?? [], after ?? []).length, surplus(after ?? [], before ?? []).length];
  if (lost === 0 && gained === 0 && isReordering(witness))
    return { id: "reordered", culprit, needs: "two operands both have a side effect", rare: true };
  if (lost > 0 === gained > 0) return undefined;
  return { id: lost > 0 ? "evaluated-less" : "evaluated-more", culprit };
};

/** An operand, or what the fix writes, is no longer one expression in its new surroundings. */
export const regrouped: Reader = (rewrite) => {
  const { original, fixed, from, to, traits, newText } = rewrite;
  if (!fixed || !to || fixed.errors() > 0) return undefined;
  const { operation } = traits.spec.nodes;
  const whole = new Set(fixed.find("expression").map(({ text }) => squeezed(text)));
  const isSplit = (text: string) => {
    const edges = squeezed(fixed.text).split(squeezed(text));
    const standsAlone = edges.some((edge, at) => at > 0 && !(/\w$/.test(text) && /^\w/.test(edge)));
    return standsAlone && !whole.has(squeezed(text));
  };
  const operand = rewrite
    .within(original.find(operation))
    .find((node) => lengthOf(node) < lengthOf(from) && isSplit(node.text));
  if (operand) return { id: "regrouped", detail: "operand", culprit: operand.text };
  const wasExpression = original.find("expression").some(({ start, end }) => start === from.start && end === from.end);
  const crosses = (node: Node) =>
    node.start < to.end && to.start < node.end && !contains(to, node) && !contains(node, to);
  const spills = fixed.find("expression").some(crosses) && !whole.has(squeezed(newText ?? ""));
  const isExpression =
    fixed.find("expression").some(({ end }) => end === to.end) &&
    !fixed.find("statement").some((it) => contains(to, it));
  return wasExpression && spills && isExpression ? { id: "regrouped", detail: "result", culprit: newText } : undefined;
};
