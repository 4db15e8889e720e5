import { unique } from "../core/collections.js";
import type { Edit } from "./edit.js";
import type { Language } from "./language.js";
import type { Step } from "./spec.js";
import { contains, lengthOf, type Node, outermost, type Span, smallest, type Tree } from "./tree.js";

const PLACEHOLDER = /@\{(\w+)\}/g;
const SELF = "@{it}";
/** What a step's templates rewrite, outermost first. */
const SCOPES = ["program", "statement", "outer", "become"] as const;
type Scope = (typeof SCOPES)[number];

/** One choice of templates from a step. */
export interface Form {
  step: Step;
  templates: [Scope, string][];
  placeholders: string[];
}

/** A node that a step applies to, and the others that change with it. */
export interface Site {
  node: Node;
  groups: string[];
  companions: Node[];
}

/** Where a step may apply in one program. */
export interface Ground {
  language: Language;
  tree: Tree;
  allows(span: Span, where: Step["where"]): boolean;
}

export function formsOf(step: Step): Form[] {
  const choices = SCOPES.reduce<Form["templates"][]>(
    (chosen, scope) => {
      const templates = [step[scope] ?? []].flat();
      if (templates.length === 0) return chosen;
      return chosen.flatMap((others) => templates.map((template): Form["templates"] => [...others, [scope, template]]));
    },
    [[]],
  );
  return choices.map((templates) => ({
    step,
    templates,
    placeholders: unique(templates.flatMap(([, text]) => [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name))),
  }));
}

function nodesAt({ at }: Step, { language, tree }: Ground): Node[] {
  const capture = () => undefined;
  if (at === "program") return [{ start: 0, end: tree.text.length, text: tree.text, capture }];
  if (at !== "token") return tree.find(at);
  return language.lexicon.tokens(tree.text).map((token) => ({ ...token, capture }));
}

export function sitesOf(step: Step, ground: Ground): Site[] {
  if (step.extensions && !step.extensions.includes(ground.tree.extension)) return [];
  const pattern = new RegExp(step.text ?? "", "s");
  const everywhere = nodesAt(step, ground).filter((node) => pattern.test(node.text));
  const nodes = everywhere.filter((node) => step.at === "program" || ground.allows(node, step.where));
  const site = (node: Node, others: Node[] = []): Site => ({
    node,
    groups: [...(pattern.exec(node.text) ?? [])],
    companions: others.filter((other) => other !== node),
  });
  if (step.all === "every") return nodes.slice(0, nodes.length > 1 ? 1 : 0).map((node) => site(node, outermost(nodes)));
  const firsts = nodes.filter((node, index) => nodes.findIndex(({ text }) => text === node.text) === index);
  const withTwins = (among: Node[]) =>
    firsts.map((node) =>
      site(
        node,
        among.filter(({ text }) => text === node.text),
      ),
    );
  if (step.all === "same") return withTwins(everywhere);
  // Many rules need an operand to recur, as in `a if a else b`, so its repeats are also changed together.
  const twinned = step.become && step.at !== "token" ? withTwins(nodes).filter((it) => it.companions.length > 0) : [];
  return [...nodes.map((node) => site(node)), ...twinned];
}

function spanFor(scope: Scope, step: Step, node: Node, ground: Ground): Span | undefined {
  const { tree, language } = ground;
  const { text } = tree;
  if (scope === "program") return { start: language.topOf(text), end: text.trimEnd().length };
  if (scope === "statement") return tree.enclosing("statement", node);
  if (scope === "outer") {
    const holders = tree.find("operand").filter((outer) => contains(outer, node) && lengthOf(outer) > lengthOf(node));
    return smallest(holders.filter((outer) => ground.allows(outer, "around")));
  }
  if (!step.tight) return node;
  const spacesBefore = /(?<=\S) +$/.exec(text.slice(0, node.start))?.[0].length ?? 0;
  return { start: node.start - spacesBefore, end: node.end + text.slice(node.end).search(/[^ ]|$/) };
}

function editFor(span: Span, template: string, tree: Tree): Edit {
  const parts = template.replaceAll("\n", `\n${tree.indentAt(span.start)}`).split(SELF);
  // Text that lands on an indented line of the template moves in with it.
  const indent = /\n( +)[^\n]*@\{it\}/.exec(template)?.[1];
  return { start: span.start, end: span.end, parts, indent };
}

/** The edits that apply a form at a site, with `chosen` giving the value of each list placeholder. */
export function editsOf(form: Form, site: Site, chosen: Record<string, string>, ground: Ground): Edit[] {
  const { step } = form;
  return form.templates.flatMap(([scope, template]) =>
    [site.node, ...(scope === "become" ? site.companions : [])].flatMap((node) => {
      const span = spanFor(scope, step, node, ground);
      if (!span) return [];
      const listed = template.replace(PLACEHOLDER, (whole, name: string) => chosen[name] ?? whole);
      const filled = listed.replace(PLACEHOLDER, (whole, name: string) => {
        if (name === "node" || (name === "it" && scope === "become" && step.tight)) return node.text;
        if (name === "it") return whole;
        // Copied lines already have their indentation, which `editFor` adds again.
        const copied = (/^\d$/.test(name) ? site.groups[Number(name)] : node.capture(name)) ?? "";
        return copied.replaceAll(`\n${ground.tree.indentAt(span.start)}`, "\n");
      });
      return editFor(span, filled, ground.tree);
    }),
  );
}
