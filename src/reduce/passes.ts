import { groupBy, inChunks, unique } from "../core/collections.js";
import { type Edit, replacement } from "../language/edit.js";
import type { Language } from "../language/language.js";
import { editsOf, formsOf, type Ground, sitesOf } from "../language/step.js";
import { contains, lengthOf, type Node, outermost, type Span, type Tree } from "../language/tree.js";

/** Proposes ways to make a program smaller. Each is a set of edits that go together. */
type Pass = (tree: Tree, language: Language) => Edit[][];

const within = (tree: Tree, role: string, outer: Span) =>
  tree.startingIn(role, outer).filter((node) => contains(outer, node) && lengthOf(node) < lengthOf(outer));

/** Deletes a span, with its line where it is alone there, and otherwise with the spaces before it. */
function deletion(tree: Tree, span: Span): Edit {
  const { text } = tree;
  const before = /[ \t]*$/.exec(text.slice(tree.lineStart(span.start), span.start))?.[0].length ?? 0;
  const start = span.start - before;
  const startsLine = start === 0 || text[start - 1] === "\n";
  const rest = /^[ \t]*;?[ \t]*\n?/.exec(text.slice(span.end))?.[0] ?? "";
  if (startsLine && rest.endsWith("\n")) return replacement({ start, end: span.end + rest.length }, "");
  return replacement(startsLine ? { start: span.start, end: span.end + rest.length } : { start, end: span.end }, "");
}

const deleteParts: Pass = (tree) =>
  [...tree.find("statement"), ...tree.find("optional")].map((node) => [deletion(tree, node)]);

const deleteItems: Pass = (tree) =>
  tree.find("item").map(({ start, end }) => {
    const commaBefore = /,\s*$/.exec(tree.text.slice(0, start))?.[0].length ?? 0;
    const commaAfter = commaBefore ? 0 : (/^\s*,\s*/.exec(tree.text.slice(end))?.[0].length ?? 0);
    return [replacement({ start: start - commaBefore, end: end + commaAfter }, "")];
  });

const deleteBlankLines: Pass = ({ text }) =>
  [...text.matchAll(/^[ \t]*\n/gm)].map(({ 0: line, index }) => [
    replacement({ start: index, end: index + line.length }, ""),
  ]);

/** Replaces a statement by the statements of one of its blocks, and drops a later call of what it defined. */
const hoistBlocks: Pass = (tree) =>
  tree.find("statement").flatMap((statement) =>
    outermost(within(tree, "block", statement)).flatMap((block) => {
      const text = block.text.replaceAll(`\n${tree.indentAt(block.start)}`, `\n${tree.indentAt(statement.start)}`);
      const hoisted = replacement(statement, text);
      const name = within(tree, "defined", statement).find((node) => node.start < block.start)?.text;
      const uses = tree
        .find("statement")
        .filter((later) => name && later.start > statement.end && later.text.includes(name));
      return uses.length > 0
        ? [[hoisted], [hoisted, ...outermost(uses).map((use) => deletion(tree, use))]]
        : [[hoisted]];
    }),
  );

/** Puts an expression, or anything else in parentheses, on one line. */
const joinLines: Pass = (tree) => {
  const bracketed = [...tree.text.matchAll(/\([^()]*\)/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
  return [...tree.find("expression"), ...bracketed]
    .filter(({ text }) => text.includes("\n"))
    .map((node) => {
      const joined = node.text.replace(/,(?=\s*\n\s*[)\]}])/g, "").replace(/\s*\\?\n\s*/g, " ");
      return [replacement(node, joined.replace(/(?<=[([]) | (?=[)\].,])/g, ""))];
    });
};

const MAX_INNER_EXPRESSIONS = 6;

const hoistExpressions: Pass = (tree) =>
  tree.find("expression").flatMap((outer) =>
    within(tree, "expression", outer)
      .sort((a, b) => lengthOf(b) - lengthOf(a))
      .slice(0, MAX_INNER_EXPRESSIONS)
      .map((inner) => [replacement(outer, inner.text)]),
  );

const inlineDefinitions: Pass = (tree) =>
  tree.find("definition").map((definition) => [
    deletion(tree, definition),
    ...tree
      .find("name")
      .filter((use) => use.start > definition.end && use.text === definition.capture("NAME"))
      .map((use) => replacement(use, definition.capture("VALUE") ?? "")),
  ]);

const languageSteps: Pass = (tree, language) => {
  const ground: Ground = { language, tree, allows: () => true };
  return language.values.reductions.flatMap((step) =>
    sitesOf(step, ground).flatMap((site) => formsOf(step).map((form) => editsOf(form, site, {}, ground))),
  );
};

/** Deletes all the statements that mention a name, its definition among them. */
const deleteNames: Pass = (tree) => {
  const mentions = groupBy(tree.find("variable"), ({ text }) => text);
  return unique(tree.find("binding").map(({ text }) => text)).map((name) => {
    const statements = (mentions.get(name) ?? []).flatMap((node) => tree.enclosing("statement", node) ?? []);
    return outermost(statements.sort((a, b) => a.start - b.start)).map((statement) => deletion(tree, statement));
  });
};

const MIN_RUN = 4;
const MAX_RUNS = 16;

/** Deletes a half, a quarter, an eighth and so on of a long list of statements. */
const deleteRuns: Pass = (tree) =>
  [...groupBy(tree.find("statement"), ({ outer }) => outer).values()].flatMap((siblings) => {
    const runs: Node[][] = [];
    for (let count = 2; count <= MAX_RUNS && siblings.length >= count * MIN_RUN; count *= 2)
      runs.push(...inChunks(siblings, Math.ceil(siblings.length / count)));
    return runs.map((run) => run.map((statement) => deletion(tree, statement)));
  });

export const isLong = ({ text }: { text: string }): boolean => text.length > 10_000;

/** A pass that costs more than a reading of the program waits until the others have made it short. */
const whenShort =
  (pass: Pass): Pass =>
  (tree, language) =>
    isLong(tree) ? [] : pass(tree, language);

/** Of two results of equal size, the earlier pass's is kept. */
export const PASSES: Pass[] = [
  deleteParts,
  deleteRuns,
  deleteBlankLines,
  ...[languageSteps, hoistBlocks, deleteItems, joinLines, hoistExpressions, inlineDefinitions, deleteNames].map(
    whenShort,
  ),
];
