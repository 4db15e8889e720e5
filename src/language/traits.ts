import type { Language } from "./language.js";
import type { Site } from "./step.js";
import { loadTraits, type Trait, type TraitSpec } from "./trait-spec.js";
import { type Node, outermost, type Span, type Tree } from "./tree.js";

/** A trait, with the places where a program has it. */
export interface Sighting {
  trait: Trait;
  sites: Site[];
}

/** How much code `before` and `after` see. */
const CONTEXT = 120;
const WEIGHTS = { rare: 100, telling: 10, awkward: 1 };

const weightOf = ({ rare, mechanism, splits }: Trait) =>
  rare ? WEIGHTS.rare : mechanism || splits ? WEIGHTS.telling : WEIGHTS.awkward;

/** What makes a program unusual or awkward to read. Polishing removes what it can, and the rest is what a bug needs. */
export class Traits {
  private static readonly loaded = new WeakMap<Language, Traits>();
  readonly spec: TraitSpec;
  private readonly wellKnown: Set<string>;
  private readonly patterns = new Map<string, RegExp>();

  private constructor(language: Language) {
    this.spec = loadTraits(language.id);
    this.wellKnown = new Set(this.spec.wellKnown.trim().split(/\s+/));
  }

  static of(language: Language): Traits {
    const traits = Traits.loaded.get(language) ?? new Traits(language);
    Traits.loaded.set(language, traits);
    return traits;
  }

  isWellKnown(name: string): boolean {
    return this.wellKnown.has(name);
  }

  /** The traits that the text has, in the order of the spec. */
  in(tree: Tree): Sighting[] {
    const code = this.codeOf(tree);
    return this.spec.traits
      .map((trait) => ({ trait, sites: this.sitesOf(trait, tree, code) }))
      .filter(({ sites }) => sites.length > 0);
  }

  /** The ids of those of its traits that could name a bug. */
  tellingIn(tree: Tree): string[] {
    return this.in(tree).flatMap(({ trait }) => (weightOf(trait) > WEIGHTS.awkward && !trait.error ? trait.id : []));
  }

  /** How far a program is from ordinary code. A trait that depends on an error cannot be told from the text. */
  oddness(tree: Tree): number {
    return this.in(tree)
      .filter(({ trait }) => !trait.error)
      .reduce((sum, { trait, sites }) => sum + weightOf(trait) * sites.length, 0);
  }

  /** The text at the same offsets, with comments as spaces and the characters of strings as underscores. */
  private codeOf(tree: Tree): string {
    const { comment, content } = this.spec.nodes;
    const hide = (text: string, spans: Span[], filler: string) => {
      let [result, at] = ["", 0];
      for (const { start, end } of outermost(spans)) {
        result += text.slice(at, start) + filler.repeat(end - start);
        at = end;
      }
      return result + text.slice(at);
    };
    return hide(hide(tree.text, tree.find(content), "_"), tree.find(comment), " ");
  }

  private sitesOf(trait: Trait, tree: Tree, code: string): Site[] {
    const [source, sought] = trait.code ? [trait.code, code] : [trait.text ?? "^", tree.text];
    const siteOf = (match: RegExpExecArray, offset: number, node?: Node): Site => {
      const groups = [...(match.indices ?? [])].map((at) =>
        at ? tree.text.slice(offset + at[0], offset + at[1]) : "",
      );
      const span = { start: match.index, end: match.index + match[0].length };
      return { node: node ?? { ...span, text: groups[0] ?? "", capture: () => undefined }, groups, companions: [] };
    };
    const sites = trait.at
      ? tree.find(trait.at).flatMap((node) => {
          const match = this.pattern(source, "ds").exec(sought.slice(node.start, node.end));
          return match ? siteOf(match, node.start, node) : [];
        })
      : [...sought.matchAll(this.pattern(source, "dgs"))].map((match) => siteOf(match, 0));
    const fits = (context: string | undefined, text: string) => !context || this.pattern(context, "s").test(text);
    const isRebound = (node: Node) =>
      this.isWellKnown(node.text) &&
      ![this.spec.nodes.import, this.spec.nodes.member].some((query) => tree.enclosing(query, node));
    return sites.filter(
      ({ node }) =>
        (!trait.wellKnown || isRebound(node)) &&
        fits(trait.before, code.slice(Math.max(0, node.start - CONTEXT), node.start)) &&
        fits(trait.after, code.slice(node.end, node.end + CONTEXT)),
    );
  }

  private pattern(source: string, flags: string): RegExp {
    const pattern = this.patterns.get(flags + source) ?? new RegExp(source, flags);
    this.patterns.set(flags + source, pattern);
    return pattern;
  }
}
