import { zip } from "../core/collections.js";
import type { Language } from "../language/language.js";
import type { Token } from "../language/lexicon.js";
import { Traits } from "../language/traits.js";
import { contains, intersect, outermost, type Span, type Tree } from "../language/tree.js";

/** Where a fix changes a text. A witness is reduced, so one place holds all of it. */
interface EditSite {
  /** The expression or the statements that the fix replaces, and what it writes there. */
  from: Span;
  to: Span;
  /** The tokens that the fix takes away and brings in. */
  removed: Token[];
  added: Token[];
}

/** How many items two lists share at their start, and how many more at their end. */
function sharedEnds(left: Token[], right: Token[]): [number, number] {
  const most = Math.min(left.length, right.length);
  let [head, tail] = [0, 0];
  while (head < most && left[head]?.text === right[head]?.text) head++;
  while (head + tail < most && left.at(-1 - tail)?.text === right.at(-1 - tail)?.text) tail++;
  return [head, tail];
}

/** The span of a list of tokens without its ends. Where none is left, it is the gap between the ends. */
function between(tokens: Token[], head: number, tail: number): Span {
  const gap = tokens[head - 1]?.end ?? 0;
  const inner = tokens.slice(head, tokens.length - tail);
  return { start: inner[0]?.start ?? gap, end: inner.at(-1)?.end ?? gap };
}

/** The items of `some` that are left when each of `others` has cancelled one like it. */
export function surplus<T extends { text: string }>(some: T[], others: { text: string }[]): T[] {
  const counts = new Map<string, number>();
  for (const { text } of others) counts.set(text, (counts.get(text) ?? 0) + 1);
  return some.filter(({ text }) => {
    const left = counts.get(text) ?? 0;
    counts.set(text, left - 1);
    return left <= 0;
  });
}

/** Imports and white space count only for a fix that changes nothing else. */
function tokensThatDiffer(language: Language, original: Tree, fixed: Tree): [Token[], Token[]] {
  const viewsOf = (tree: Tree) => {
    const all = language.lexicon.tokens(tree.text);
    const visible = all.filter(({ text }) => text.trim());
    return [visible.filter((token) => !tree.enclosing(Traits.of(language).spec.nodes.import, token)), visible, all];
  };
  const differ = ([old, now]: [Token[], Token[]]) => old.length !== now.length || sharedEnds(old, now)[0] < old.length;
  return zip(viewsOf(original), viewsOf(fixed)).find(differ) ?? [[], []];
}

/** The smallest expression or run of statements that holds a span. What is called counts with its call. */
function widened(tree: Tree, span: Span): Span {
  const statement = tree.enclosing("statement", span);
  let expression = tree.enclosing("expression", span);
  while (expression?.outer && tree.text[expression.end] === "(") expression = expression.outer;
  const holdsStatement =
    expression && statement && contains(expression, statement) && statement.start > expression.start;
  if (expression && !holdsStatement) return expression;
  const touched = outermost(tree.find("statement").filter((node) => intersect(node, span) && !contains(node, span)));
  const [first, last] = [touched[0], touched.at(-1)];
  const run = first && last && { start: first.start, end: last.end };
  return run && contains(run, span) ? run : (statement ?? span);
}

export function editSiteOf(language: Language, original: Tree, fixed: Tree): EditSite {
  const [old, now] = tokensThatDiffer(language, original, fixed);
  const [head, tail] = sharedEnds(old, now);
  const changed = between(old, head, tail);
  // What is put in front of a line's first token, as `os.` before `getcwd`, belongs with that token.
  const breaksLine = ({ text }: Tree, start = 0, end = start) => text.slice(start, end).includes("\n");
  const isPrefix =
    changed.start === changed.end &&
    breaksLine(original, changed.start, old[head]?.start) &&
    !breaksLine(fixed, now.at(-1 - tail)?.end, now[now.length - tail]?.start);
  const from = widened(original, (isPrefix && old[head]) || changed);
  const before = Math.min(head, old.filter(({ end }) => end <= from.start).length);
  const after = Math.min(tail, old.filter(({ start }) => start >= from.end).length);
  const [gone, come] = [old.slice(head, old.length - tail), now.slice(head, now.length - tail)];
  return { from, to: between(now, before, after), removed: surplus(gone, come), added: surplus(come, gone) };
}
