import { extensionOf } from "../core/program.js";
import type { Language } from "../language/language.js";
import type { Token } from "../language/lexicon.js";
import { type Sighting, Traits } from "../language/traits.js";
import { contains, intersect, type Node, outermost, type Span, type Tree } from "../language/tree.js";
import { errorOf, type Witness } from "./witness.js";

/** The first of a program's files that the fix changes. */
function changedFile({ program, fixed, attempted, extension, files = {}, fixedFiles = {} }: Witness) {
  const [path, text] = (fixed === program && Object.entries(fixedFiles)[0]) || [];
  return path
    ? { original: files[path] ?? "", fixed: text, extension: extensionOf(path) }
    : { original: program, fixed: fixed ?? attempted, extension };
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

/** What a fix did to a witness's text, read once for all the mechanisms. */
export class Rewrite {
  readonly traits: Traits;
  readonly original: Tree;
  /** Absent where the linter gave no text. */
  readonly fixed?: Tree;
  /** The expression or the statements that the fix replaces, and what it writes there. */
  readonly from: Span;
  readonly to?: Span;
  /** The tokens that the fix takes away and brings in. */
  readonly removed: Token[] = [];
  readonly added: Token[] = [];
  /** The traits that bear on the fix. */
  readonly sightings: Sighting[];

  constructor(
    readonly witness: Witness,
    readonly language: Language,
  ) {
    const { original, fixed, extension } = changedFile(witness);
    this.traits = Traits.of(language);
    this.original = language.parse({ text: original, extension });
    this.from = { start: 0, end: original.length };
    if (fixed !== undefined) {
      this.fixed = language.parse({ text: fixed, extension });
      const [old, now] = this.tokensThatDiffer(this.fixed);
      const [head, tail] = sharedEnds(old, now);
      const changed = between(old, head, tail);
      // What is put in front of a token, as in `os.` before `getcwd`, belongs with that token.
      const [last, next] = [now.at(-1 - tail), now[now.length - tail]];
      const isPrefix =
        changed.start === changed.end && last && next && !fixed.slice(last.end, next.start).includes("\n");
      const startsLine = isPrefix && original.slice(changed.start, old[head]?.start).includes("\n");
      const from = this.widened((startsLine && old[head]) || changed);
      const outside = (isOutside: (token: Token) => boolean) => old.filter(isOutside).length;
      this.from = from;
      this.to = between(
        now,
        Math.min(
          head,
          outside(({ end }) => end <= from.start),
        ),
        Math.min(
          tail,
          outside(({ start }) => start >= from.end),
        ),
      );
      this.removed = surplus(old.slice(head, old.length - tail), now.slice(head, now.length - tail));
      this.added = surplus(now.slice(head, now.length - tail), old.slice(head, old.length - tail));
    }
    this.sightings = this.traits.in(this.original).filter((sighting) => this.bearsOnFix(sighting));
  }

  get oldText(): string {
    return this.original.text.slice(this.from.start, this.from.end);
  }

  get newText(): string | undefined {
    return this.to && this.fixed?.text.slice(this.to.start, this.to.end);
  }

  /** The statements that hold the edit. */
  get statements(): Span {
    const { start, end } = this.from;
    const at = (offset: number) => this.original.enclosing("statement", { start: offset, end: offset + 1 });
    return { start: Math.min(start, at(start)?.start ?? start), end: Math.max(end, at(end - 1)?.end ?? end) };
  }

  /** Those of the original's nodes that the fix replaces. */
  within(nodes: Node[]): Node[] {
    return nodes.filter((node) => contains(this.from, node));
  }

  /** The nodes of a role, without those in imports. */
  outsideImports(tree: Tree, role: string): Node[] {
    return tree.find(role).filter((node) => !tree.enclosing(this.traits.spec.nodes.import, node));
  }

  /** Imports and white space count only for a fix that changes nothing else. */
  private tokensThatDiffer(fixed: Tree): [Token[], Token[]] {
    const views = [this.original, fixed].map((tree) => {
      const all = this.language.lexicon.tokens(tree.text);
      const visible = all.filter(({ text }) => text.trim());
      return [visible.filter((token) => !tree.enclosing(this.traits.spec.nodes.import, token)), visible, all];
    });
    const pairs = [0, 1, 2].map((view) => views.map((ofTree) => ofTree[view]) as [Token[], Token[]]);
    const differ = ([old, now]: [Token[], Token[]]) =>
      old.length !== now.length || sharedEnds(old, now)[0] < old.length;
    return pairs.find(differ) ?? [[], []];
  }

  /** The smallest expression or run of statements that holds a span. What is called counts with its call. */
  private widened(span: Span): Span {
    const { original } = this;
    const isCalled = ({ end }: Span) => original.text[end] === "(";
    const statement = original.enclosing("statement", span);
    let expression = original.enclosing("expression", span);
    while (expression?.outer && isCalled(expression)) expression = expression.outer;
    if (expression && !(statement && contains(expression, statement) && statement.start > expression.start))
      return expression;
    const touched = original.find("statement").filter((node) => intersect(node, span) && !contains(node, span));
    const [first, last] = [outermost(touched)[0], outermost(touched).at(-1)];
    const run = first && last && { start: first.start, end: last.end };
    return run && contains(run, span) ? run : (statement ?? span);
  }

  private bearsOnFix({ trait, sites }: Sighting): boolean {
    const { witness, original } = this;
    if (trait.behaviour && witness.kind !== "behaviour") return false;
    if (trait.error && !new RegExp(trait.error).test(errorOf(witness))) return false;
    const changed = [...this.removed, ...this.added].map(({ text }) => text).join("");
    if (trait.unless && this.fixed && new RegExp(trait.unless, "s").test(changed)) return false;
    // What joins or swallows a statement is on the line before it or after it.
    const { start, end } = this.statements;
    const lineBefore = original.lineStart(Math.max(0, original.lineStart(start) - 1));
    const linesAfter = /^.*\n?.*/.exec(original.text.slice(end))?.[0].length ?? 0;
    const near = { start: lineBefore - 1, end: end + linesAfter + 1 };
    return trait.anywhere || sites.some(({ node }) => intersect(near, node));
  }
}
