import { uniqueBy } from "../core/collections.js";
import type { Program } from "../core/program.js";
import { applyEdits, type Edit } from "../language/edit.js";
import type { Language } from "../language/language.js";
import type { Tree } from "../language/tree.js";
import { BOLD_PASSES, PASSES } from "./passes.js";

/** Says which of many programs still show the difference. Asking about many at once is what makes it fast. */
export type StillFails = (programs: Program[]) => Promise<boolean[]>;

const LINE_COST = 4;
const UNTIDY_COST = 1.5;
const LETTERS_PER_WORD = 14;
const MAX_STEPS = 25;

/** The work of reading a program. It counts words, not letters, so that ordinary names and strings are kept. */
export function sizeOf({ lexicon, spec }: Language, text: string): number {
  const words = lexicon.tokens(text).filter((token) => token.text.trim());
  return (
    words.reduce((sum, word) => sum + Math.ceil(word.text.length / LETTERS_PER_WORD), 0) +
    LINE_COST * text.trimEnd().split("\n").length +
    UNTIDY_COST * (text.match(new RegExp(spec.untidy, "g"))?.length ?? 0)
  );
}

const overlap = (some: Edit[], others: Edit[]) =>
  some.some((a) => others.some((b) => a.start < b.end && b.start < a.end));

/** The best change, the best two that do not overlap, the best three, and so on. */
function cumulative(changes: Edit[][]): Edit[][] {
  const sums: Edit[][] = [];
  for (const change of changes) {
    const sum = sums.at(-1) ?? [];
    if (!overlap(sum, change)) sums.push([...sum, ...change]);
  }
  return sums;
}

/** Rules out, without running it, a result that still uses a name whose definition is gone. */
function keepsNamesBound(language: Language, program: Program): (text: string) => boolean {
  const namesIn = (tree: Tree, role: string) => new Set(tree.find(role).map(({ text }) => text));
  const bound = namesIn(language.parse(program), "binding");
  return (text) => {
    const tree = language.parse({ ...program, text });
    const stillBound = namesIn(tree, "binding");
    return [...namesIn(tree, "variable")].every((name) => stillBound.has(name) || !bound.has(name));
  };
}

/** Shrinks a program until no pass can, keeping what `stillFails` looks for. */
export async function reduce(language: Language, start: Program, stillFails: StillFails): Promise<Program> {
  let program = start;
  const rejected = new Set<string>();

  const { module, spec } = language;
  const { steps, candidates } = spec.reduction ?? { steps: MAX_STEPS, candidates: Number.POSITIVE_INFINITY };
  const pruned = (text: string) => module.prune?.(text) ?? text;

  /** The changes that shrink the program and keep it failing, the smallest result first. */
  async function accepted(changes: Edit[][]) {
    const limit = sizeOf(language, program.text);
    const applied = changes.map((edits) => ({ edits, text: pruned(applyEdits(program.text, edits)) }));
    const isPlausible = spec.reduction ? keepsNamesBound(language, program) : () => true;
    const smaller = uniqueBy(applied, ({ text }) => text)
      .filter(({ text }) => !rejected.has(text))
      .map((change) => ({ ...change, size: sizeOf(language, change.text) }))
      .filter(({ size }) => size < limit)
      .filter(({ text }) => isPlausible(text))
      .sort((a, b) => a.size - b.size)
      .slice(0, candidates);
    const failing = await stillFails(smaller.map(({ text }) => ({ ...program, text })));
    for (const [index, { text }] of smaller.entries()) if (!failing[index]) rejected.add(text);
    return smaller.filter((_, index) => failing[index]);
  }

  const passes = spec.reduction ? [...PASSES, ...BOLD_PASSES] : PASSES;
  for (let step = 0; step < steps; step++) {
    const tree = language.parse(program);
    const singles = await accepted([[], ...passes.flatMap((pass) => pass(tree, language))]);
    if (!singles[0]) break;
    const [combined = singles[0]] = await accepted(cumulative(singles.map(({ edits }) => edits)).slice(1));
    program = { ...program, text: combined.text };
  }
  return program;
}
