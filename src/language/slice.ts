import { unique } from "../core/collections.js";
import type { Program } from "../core/program.js";
import type { Language } from "./language.js";
import { contains, type Node, outermost } from "./tree.js";

const MAX_STATEMENTS = 3000;
const MAX_DEPENDENCIES = 8;
const MAX_PIECE_LENGTH = 1500;

/** Cuts a file into its short statements, each with the top-level statements that define the names which it uses. */
export function slice(language: Language, file: Program): Program[] {
  const tree = language.parse(file);
  const statements = tree.find("statement").slice(0, MAX_STATEMENTS);
  const topLevel = outermost(statements);
  const isRead = ({ start }: Node) => start < (topLevel.at(-1)?.end ?? 0);
  const blocks = outermost(tree.find("block")).filter(isRead);
  const definers = new Map<string, Node[]>();
  for (const binding of tree.find("binding").filter(isRead)) {
    const statement = topLevel.find((candidate) => contains(candidate, binding));
    if (!statement || blocks.some((block) => contains(block, binding))) continue;
    const earlier = definers.get(binding.text) ?? [];
    earlier.push(statement);
    definers.set(binding.text, earlier);
  }

  const withDependencies = (statement: Node): Node[] => {
    const needed = new Set([statement]);
    for (const user of needed) {
      // Or a large table would be copied for each statement that uses it.
      if (user !== statement && user.text.length > MAX_PIECE_LENGTH) return [];
      for (const name of unique(language.lexicon.names(user.text))) {
        const definer = definers.get(name)?.findLast(({ end }) => end <= user.start);
        if (definer && needed.size <= MAX_DEPENDENCIES) needed.add(definer);
      }
    }
    return [...needed].sort((a, b) => a.start - b.start);
  };
  const dedented = ({ text, start }: Node) => `${text.replaceAll(`\n${tree.indentAt(start)}`, "\n")}\n`;
  const pieces = statements.map((statement) => withDependencies(statement).map(dedented).join(""));
  return unique([file.text, ...pieces].filter((text) => text && text.length <= MAX_PIECE_LENGTH)).map((text) => ({
    ...file,
    text,
  }));
}
