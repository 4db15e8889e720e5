import { unique } from "../core/collections.js";
import type { Program } from "../core/program.js";
import { hunksOf } from "../language/hunks.js";
import type { Language } from "../language/language.js";
import type { Ground } from "../language/step.js";
import { contains, type Span, type Tree } from "../language/tree.js";

const touches = (span: Span, hunk: Span) =>
  hunk.start === hunk.end
    ? span.start <= hunk.start && hunk.end <= span.end
    : span.start < hunk.end && hunk.start < span.end;

/** The statements that a hunk changes, or else its lines and their neighbours. */
function flaggedSpan(tree: Tree, hunk: Span): Span {
  const { text } = tree;
  const changed = text.slice(hunk.start, hunk.end);
  const start = hunk.start + Math.max(0, changed.search(/\S/));
  const end = Math.max(start, hunk.start + changed.trimEnd().length);
  const first = tree.enclosing("statement", { start, end: start });
  const last = tree.enclosing("statement", { start: end, end });
  const nextLineEnd = text.indexOf("\n", end + 1);
  return {
    start: Math.min(hunk.start, first?.start ?? tree.lineStart(Math.max(0, tree.lineStart(start) - 1))),
    end: Math.max(hunk.end, last?.end ?? (nextLineEnd < 0 ? text.length : nextLineEnd)),
  };
}

/** Where a fix acts on one program, and the names and values that steer hazards towards it. */
export class Focus implements Ground {
  readonly tree: Tree;
  private readonly hunks: Span[];
  private readonly flagged: Span[];

  constructor(
    readonly language: Language,
    program: Program,
    private readonly fixed: string,
  ) {
    const tree = language.parse(program);
    const hunks = hunksOf(language, program.text, fixed);
    // A line added on its own, such as an import, says nothing about where the flagged code is.
    const rewrites = hunks.filter(({ start, end, added }) => start < end || !added.includes("\n"));
    this.tree = tree;
    this.hunks = rewrites.length > 0 ? rewrites : hunks;
    const statements = this.hunks.map((hunk) => flaggedSpan(tree, hunk));
    // The first line of an enclosing loop or function is often half of the pattern that a rule looks for.
    const headers = tree
      .find("statement")
      .filter((statement) => statements.some((inner) => contains(statement, inner)))
      .map(({ start, text }) => ({ start, end: start + text.search(/\n|$/) }));
    this.flagged = [...statements, ...headers];
  }

  allows(span: Span, where: "inside" | "around" | "anywhere" = "inside"): boolean {
    if (where === "around") return this.hunks.some((hunk) => touches(span, hunk));
    return where === "anywhere" || this.flagged.some((flagged) => contains(flagged, span));
  }

  /** The lists that depend on this program and its fix. */
  lists(): Record<string, string[]> {
    const { tree, language } = this;
    const texts = (role: string, where?: "around" | "anywhere") =>
      unique(
        tree
          .find(role)
          .filter((node) => this.allows(node, where))
          .map((node) => node.text),
      );
    const [before, after] = [language.lexicon.names(tree.text), language.lexicon.names(this.fixed)];
    const count = (names: string[], name: string) => names.filter((other) => other === name).length;
    const fewerIn = (few: string[], many: string[]) =>
      unique(many).filter((name) => count(few, name) < count(many, name));
    const bound = texts("binding", "anywhere");
    const used = texts("variable").filter((name) => bound.includes(name));
    const removed = fewerIn(after, before);
    return {
      used,
      other: used,
      removed,
      introduced: fewerIn(before, after),
      gone: unique([...removed.filter((name) => bound.includes(name)), ...texts("binding")]),
      defined: texts("defined", "anywhere"),
      known: unique([...texts("defined", "anywhere"), ...texts("binding")]),
      literal: texts("literal", "anywhere").filter((text) => !text.includes("\n")),
      flagged: texts("operand", "around").filter((text) => !text.includes("\n")),
    };
  }
}
