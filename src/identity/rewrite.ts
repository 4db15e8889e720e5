import { extensionOf } from "../core/program.js";
import type { Language } from "../language/language.js";
import type { Token } from "../language/lexicon.js";
import { type Sighting, Traits } from "../language/traits.js";
import { contains, intersect, type Node, type Span, type Tree } from "../language/tree.js";
import { editSiteOf } from "./edit-site.js";
import { errorOf, type Witness } from "./witness.js";

/** The first of a program's files that the fix changes. */
function changedFile({ program, fixed, attempted, extension, files = {}, fixedFiles = {} }: Witness) {
  const [path, text] = (fixed === program && Object.entries(fixedFiles)[0]) || [];
  return path
    ? { original: files[path] ?? "", fixed: text, extension: extensionOf(path) }
    : { original: program, fixed: fixed ?? attempted, extension };
}

/** What a fix did to a witness's text, read once for all the mechanisms. */
export class Rewrite {
  readonly traits: Traits;
  readonly original: Tree;
  /** Absent where the linter gave no text. The whole original then counts as the edit's site. */
  readonly fixed?: Tree;
  readonly from: Span;
  readonly to?: Span;
  readonly removed: Token[];
  readonly added: Token[];
  /** The traits that bear on the fix. */
  readonly sightings: Sighting[];

  constructor(
    readonly witness: Witness,
    readonly language: Language,
  ) {
    const { original, fixed, extension } = changedFile(witness);
    this.traits = Traits.of(language);
    this.original = language.parse({ text: original, extension });
    this.fixed = fixed === undefined ? undefined : language.parse({ text: fixed, extension });
    const site = this.fixed && editSiteOf(language, this.original, this.fixed);
    this.from = site?.from ?? { start: 0, end: original.length };
    this.to = site?.to;
    this.removed = site?.removed ?? [];
    this.added = site?.added ?? [];
    this.sightings = this.traits.in(this.original).filter((sighting) => this.bearsOnFix(sighting));
  }

  get isIllTyped(): boolean {
    const { typeError } = this.witness;
    const { falseAlarms } = this.traits.spec;
    return typeError !== undefined && !(falseAlarms && new RegExp(falseAlarms).test(typeError));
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
