import type { Probes } from "../language/project.js";
import { contains, outermost, type Span, smallest, type Tree } from "../language/tree.js";
import type { Syntax } from "./changed-file.js";
import { charAt } from "./pieces.js";

/**
 * Where a probe goes in the fixed text: around an operand, before a statement, in new braces with a branch, into a
 * gap between statements, or where the file loads.
 */
export interface Place extends Span {
  type: "operand" | "statement" | "branch" | "gap" | "load";
  /** For a gap that is a line of its own. */
  indent?: string;
}

/** A place, or a sentence that says why there is none. */
export type Placing = Place | string;

export const ON_LOAD: Place = { type: "load", start: 0, end: 0 };

const NO_ROOM = "No probe fits into this code, which may be skipped when the code around it runs.";
const NO_BODY = "The function has no statement that would show whether it is called.";

/** The rules of a language's probes, made whole. A tree remembers what it found for each. */
export function rulesOf({ language, spec }: Syntax, probes: Probes) {
  const { roles } = language.spec;
  const { operands, branches, braces, lazy, sealed = [] } = probes;
  const anyOf = (...rules: (object | undefined)[]) => ({ any: rules.filter(Boolean) });
  return {
    ...probes,
    sealed,
    docstrings: spec.docstrings,
    imports: spec.imports,
    // A rule that lists its own kinds stands alone, as the role may name some that a dialect's grammar lacks.
    operands: "any" in operands ? operands : { all: [roles.operand, operands] },
    anchors: anyOf({ all: [roles.statement, probes.anchors] }, branches),
    // A region may not run when the code around it does.
    regions: anyOf(lazy, braces, branches, ...sealed.map(({ rule }) => rule)),
  };
}
export type Rules = ReturnType<typeof rulesOf>;

const isSame = (a: Span | undefined, b: Span | undefined) => a?.start === b?.start && a?.end === b?.end;

/** Finds the places in one file whose probes fire only when a given piece of it runs. */
export class Places {
  constructor(
    private readonly tree: Tree,
    private readonly rules: Rules,
  ) {}

  /** The probes that must all fire for a span to have run. */
  of(span: Span): Placing[] {
    const { tree, rules } = this;
    const begin = charAt(span.start);
    // Documentation takes effect where its owner is defined.
    if (rules.docstrings && tree.enclosing(rules.docstrings, span)) {
      const owner = tree.enclosing(rules.anchors, span);
      return [owner ? this.before(owner) : ON_LOAD];
    }
    const owner = tree.enclosing(rules.functions, begin);
    const isInHead = owner && !contains(this.bodyOf(owner) ?? ON_LOAD, begin);
    const called = [...(isInHead ? [owner] : []), ...tree.startingIn(rules.functions, span)];
    const regions = [this.regionOf(begin) ?? [], tree.startingIn(rules.regions, span)].flat();
    return [
      // A function that is called has been defined, wherever that is.
      ...[this.at(span)].filter((placing) => typeof placing !== "string" || !isInHead || !this.isOutside(span, owner)),
      ...regions.filter((region) => !contains(region, span)).map((region) => this.entering(region, span.start)),
      ...called.map((it) => this.calling(it)),
      ...tree.startingIn(rules.anchors, span).map((statement) => this.before(statement)),
    ];
  }

  regionOf(span: Span): Span | undefined {
    return this.tree.enclosing(this.rules.regions, span);
  }

  before(statement: Span): Placing {
    const { start, end } = statement;
    const isBranch = this.matches(this.rules.branches, statement);
    return this.whySealed(this.regionOf(statement)) ?? { type: isBranch ? "branch" : "statement", start, end };
  }

  /** A probe that fires only when a region is entered, as near to `offset` as can be. */
  entering(region: Span, offset: number): Placing {
    const { tree, rules } = this;
    const sealed = this.whySealed(region);
    if (sealed) return sealed;
    const own = (rule: object) =>
      outermost(tree.startingIn(rule, region).filter((node) => isSame(this.regionOf(node), region)));
    const statements = own(rules.anchors);
    const statement = statements.findLast(({ start }) => start <= offset) ?? statements[0];
    if (statement) return this.before(statement);
    const [operand] = own(rules.operands);
    if (operand) return { type: "operand", start: operand.start, end: operand.end };
    const [docstring] = rules.docstrings ? own(rules.docstrings) : [];
    if (docstring) return { type: "gap", start: docstring.end, end: docstring.end };
    const inner = this.bodyOf(region);
    if (inner) return this.entering(inner, offset);
    return this.matches(rules.braces, region) ? { type: "gap", start: region.end - 1, end: region.end - 1 } : NO_ROOM;
  }

  /** The smallest operand or statement around a span, unless that can run without it. */
  private at(span: Span): Placing {
    const { tree, rules } = this;
    const region = this.regionOf(span);
    const sealed = this.whySealed(region);
    if (sealed) return sealed;
    const statement = tree.enclosing(rules.anchors, charAt(span.start));
    const operand = tree.enclosing(rules.operands, span);
    const nearest = smallest([operand ?? [], statement ?? []].flat().filter((it) => !region || contains(region, it)));
    if (!nearest) return region ? this.entering(region, span.start) : ON_LOAD;
    return nearest === statement ? this.before(nearest) : { type: "operand", start: nearest.start, end: nearest.end };
  }

  private calling(owner: Span): Placing {
    const body = this.bodyOf(owner);
    const placing = body ? this.entering(body, body.start) : NO_BODY;
    return placing === NO_ROOM ? NO_BODY : placing;
  }

  /** Whether the region that a span lies in starts outside a function. */
  private isOutside(span: Span, owner: Span): boolean {
    return contains(this.regionOf(span) ?? owner, owner);
  }

  /** The last region directly inside a node. */
  private bodyOf(node: Span): Span | undefined {
    const inside = this.tree.startingIn(this.rules.regions, node);
    return outermost(inside.filter((region) => contains(node, region) && !isSame(region, node))).at(-1);
  }

  private whySealed(region: Span | undefined): string | undefined {
    if (!region) return undefined;
    const { tree, rules } = this;
    return rules.sealed.find(({ rule, wholly }) => (wholly ? tree.enclosing(rule, region) : this.matches(rule, region)))
      ?.why;
  }

  private matches(rule: object | undefined, span: Span): boolean {
    return rule !== undefined && isSame(this.tree.enclosing(rule, span), span);
  }
}
