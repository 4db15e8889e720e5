import { parse, type SgNode, type Rule as TreeRule } from "@ast-grep/napi";

/** A part of a text, in UTF-16 offsets. */
export interface Span {
  start: number;
  end: number;
}

export interface Node extends Span {
  text: string;
  /** The nearest match of the same query that holds it. */
  outer?: Node;
  /** The text of a metavariable in the rule that found this node. */
  capture(name: string): string | undefined;
}

/** A role's name, or an ast-grep rule. */
type Query = string | object;

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export const intersect = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const lengthOf = ({ start, end }: Span): number => end - start;

export const smallest = <T extends Span>(spans: T[]): T | undefined =>
  spans.reduce<T | undefined>((best, span) => (best && lengthOf(best) <= lengthOf(span) ? best : span), undefined);

/** The spans that no earlier one contains, of a list in source order. */
export function outermost<T extends Span>(spans: T[]): T[] {
  const kept: T[] = [];
  for (const span of spans) if (span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span);
  return kept;
}

/** The place of the first span that starts at `offset` or later, in a list in source order. */
function firstFrom(spans: Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle] as Span).start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A parsed program, queried by role. */
export class Tree {
  private readonly root: SgNode;
  private readonly found = new Map<Query, Node[]>();
  private readonly ids = new Map<object, Set<number>>();

  constructor(
    readonly text: string,
    readonly extension: string,
    grammar: string,
    private readonly roles: Record<string, object>,
  ) {
    this.root = parse(grammar, text).root();
  }

  /** The matching nodes, in source order with outer ones first. */
  find(query: Query): Node[] {
    const known = this.found.get(query);
    if (known) return known;
    const rule = typeof query === "string" ? this.roles[query] : query;
    if (!rule) throw new Error(`The language defines no role "${query}".`);
    const nodes = this.root.findAll({ rule: rule as TreeRule }).map((node) => this.toNode(node));
    for (const [index, node] of nodes.entries()) {
      node.outer = nodes[index - 1];
      while (node.outer && !contains(node.outer, node)) node.outer = node.outer.outer;
    }
    this.found.set(query, nodes);
    return nodes;
  }

  /** The smallest match that holds `span`. */
  enclosing(query: Query, span: Span): Node | undefined {
    const nodes = this.find(query);
    const around = (offset: number) => {
      let node = nodes[firstFrom(nodes, offset) - 1];
      while (node && !contains(node, span)) node = node.outer;
      return node ?? [];
    };
    // An empty span can lie between two matches.
    return smallest([span.start, span.start + 1].flatMap(around));
  }

  /** The matches that start inside a span. */
  startingIn(query: Query, { start, end }: Span): Node[] {
    const nodes = this.find(query);
    return nodes.slice(firstFrom(nodes, start), firstFrom(nodes, end));
  }

  /** The matches that start inside a span, after the smallest one that it starts inside. */
  touching(query: Query, span: Span): Node[] {
    const around = span.end > span.start && this.enclosing(query, { start: span.start, end: span.start + 1 });
    return [...(around && around.start < span.start ? [around] : []), ...this.startingIn(query, span)];
  }

  /** The innermost function in whose body a span's first code lies. A function's own head is not in its body. */
  functionAround({ start, end }: Span): Node | undefined {
    const code = start + Math.max(0, this.text.slice(start, end).search(/\S/));
    const block = this.roles.function ? this.enclosing("block", { start: code, end: code + 1 }) : undefined;
    return block && this.enclosing("function", { start: block.start - 1, end: block.end });
  }

  /** How many places the grammar could not read. */
  errors(): number {
    return this.root.findAll({ rule: { kind: "ERROR" } }).length;
  }

  /**
   * For each of some spans in source order, the nodes that start or end in it, with their depth and their text.
   * Equal outlines mean the same syntax tree. Nodes that match `trivia` do not count, though their children do.
   * Those that match a rule in `skipped` do not count, and nor do their children.
   */
  outlines(spans: Span[], trivia: object, skipped: object[] = []): string[] {
    const [ignored, ...left] = [trivia, ...skipped].map((rule) => this.idsOf(rule));
    const outlines = spans.map(() => "");
    const visit = (node: SgNode, depth: number, near: number[]) => {
      const range = node.range();
      const [start, end] = [range.start.index, range.end.index];
      const touched = near.filter((index) => (spans[index] as Span).start < end && start < (spans[index] as Span).end);
      if (touched.length === 0) return;
      if (left.some((ids) => ids.has(node.id()))) return;
      const children = node.children();
      const isIgnored = ignored?.has(node.id());
      const kind = node.kind();
      // The text of a string or a template is not all in its children.
      const isLeaf = children.length === 0 || /content|fragment/.test(String(kind));
      // A block that starts with a skipped node would start elsewhere without it.
      const startsSkipped = left.some((ids) => ids.has(children[0]?.id() ?? -1));
      for (const index of isIgnored || depth === 0 ? [] : touched) {
        if (isLeaf) outlines[index] += `${depth} ${kind} ${this.text.slice(start, end)}\n`;
        else if (start >= (spans[index] as Span).start && !startsSkipped) outlines[index] += `${depth} ${kind}\n`;
      }
      if (!isLeaf) for (const child of children) visit(child, isIgnored ? depth : depth + 1, touched);
    };
    visit(this.root, 0, [...spans.keys()]);
    return outlines;
  }

  /** The white space that starts the line on which `offset` lies. */
  indentAt(offset: number): string {
    const line = this.text.slice(this.lineStart(offset), offset);
    return line.slice(0, line.search(/[^ \t]|$/));
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }

  private idsOf(rule: object): Set<number> {
    const ids = this.ids.get(rule) ?? new Set(this.root.findAll({ rule: rule as TreeRule }).map((node) => node.id()));
    this.ids.set(rule, ids);
    return ids;
  }

  private toNode(node: SgNode): Node {
    const { start, end } = node.range();
    return {
      start: start.index,
      end: end.index,
      text: this.text.slice(start.index, end.index),
      capture: (name) => node.getMatch(name)?.text(),
    };
  }
}
