import { uniqueBy, zip } from "../core/collections.js";
import type { Program } from "../core/program.js";
import { applyEdits, type Edit } from "../language/edit.js";
import type { Language } from "../language/language.js";
import { Traits } from "../language/traits.js";
import { intersect, lengthOf, type Tree } from "../language/tree.js";
import { isLong, PASSES } from "./passes.js";
import { plainerForms } from "./rewording.js";

/** Says something of many programs. Asking about many at once is what makes reduction fast. */
export type Question = (programs: Program[]) => Promise<boolean[]>;

export interface Questions {
  /** Which still show the difference. */
  stillFails: Question;
  isIllTyped: Question;
}

const LINE_COST = 4;
const LETTERS_PER_WORD = 14;
const ILL_TYPED_ODDNESS = 1000;
/** The traits of a long program are not read: any short one is better. */
const LONG_ODDNESS = 1e9;
const DEFAULT_LIMITS = { steps: 25, candidates: 400 };
/** When the steps are used up, these further ones only reword: what stays in a witness is taken to be needed. */
const REWORDING_STEPS = 3;
/** A long program gets fewer candidates in a step, so that a step's work has a bound. */
const MAX_STEP_LENGTH = 2 ** 21;

/** The work of reading a program. It counts words, not letters, so that ordinary names and strings are kept. */
export function sizeOf({ lexicon }: Language, text: string): number {
  const words = lexicon.tokens(text).filter((token) => token.text.trim());
  return (
    words.reduce((sum, word) => sum + Math.ceil(word.text.length / LETTERS_PER_WORD), 0) +
    LINE_COST * text.trimEnd().split("\n").length
  );
}

interface Candidate {
  edits: Edit[];
  text: string;
  size: number;
}
type Weighed = Candidate & { oddness: number };

/** Ordinary code is better than short code. */
const bestFirst = (a: Weighed, b: Weighed) => a.oddness - b.oddness || a.size - b.size;

/** An edit that wraps its span goes with any other. */
const replaces = ({ parts }: Edit) => parts.length === 1;
const overlap = (some: Edit[], others: Edit[]) =>
  some.filter(replaces).some((a) => others.filter(replaces).some((b) => intersect(a, b) || a.start === b.start));

/** The best change, the best two that do not overlap, the best three, and so on. */
function cumulative(changes: Edit[][]): Edit[][] {
  const sums: Edit[][] = [];
  for (const change of changes) {
    const sum = sums.at(-1) ?? [];
    if (!overlap(sum, change)) sums.push([...sum, ...change]);
  }
  return sums;
}

const gainOf = (edits: Edit[]) => edits.reduce((sum, edit) => sum + lengthOf(edit) - edit.parts.join("").length, 0);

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

/** Makes a program ordinary and short until no pass can, keeping what `stillFails` looks for. */
export async function reduce(language: Language, start: Program, questions: Questions): Promise<Program> {
  const { module, spec } = language;
  const { steps, candidates } = spec.reduction ?? DEFAULT_LIMITS;
  const programOf = ({ text }: { text: string }) => ({ ...start, text });
  const rejected = new Set<string>();

  async function weighed(some: Candidate[]): Promise<Weighed[]> {
    return zip(some, await questions.isIllTyped(some.map(programOf))).map(([candidate, isIllTyped]) => {
      const oddness = isLong(candidate)
        ? LONG_ODDNESS
        : Traits.of(language).oddness(language.parse(programOf(candidate)));
      return { ...candidate, oddness: oddness + (isIllTyped ? ILL_TYPED_ODDNESS : 0) };
    });
  }

  let [current] = (await weighed([{ edits: [], text: start.text, size: sizeOf(language, start.text) }])) as [Weighed];

  /** The first `most` of some changes that give a new text which is `wanted`. */
  function untried(changes: Edit[][], most: number, wanted: (candidate: Candidate) => boolean = () => true) {
    const chosen = new Map<string, Candidate>();
    for (const edits of changes) {
      if (chosen.size >= Math.min(most, MAX_STEP_LENGTH / current.text.length)) break;
      const edited = applyEdits(current.text, edits);
      const text = module.prune?.(edited) ?? edited;
      if (text === current.text || rejected.has(text) || chosen.has(text)) continue;
      const candidate = { edits, text, size: sizeOf(language, text) };
      if (wanted(candidate)) chosen.set(text, candidate);
    }
    return [...chosen.values()];
  }

  /** Those that still fail and are better than the current program. */
  async function accepted(some: Candidate[]): Promise<Weighed[]> {
    const failing = await questions.stillFails(some.map(programOf));
    const better = (await weighed(some.filter((_, index) => failing[index]))).filter(
      (it) => bestFirst(it, current) < 0,
    );
    for (const { text } of some) if (!better.some((it) => it.text === text)) rejected.add(text);
    return better;
  }

  function shrunk(tree: Tree): Candidate[] {
    const isPlausible = spec.reduction ? keepsNamesBound(language, programOf(current)) : () => true;
    const changes = PASSES.flatMap((pass) => pass(tree, language)).sort((a, b) => gainOf(b) - gainOf(a));
    return untried([[], ...changes], candidates, ({ text, size }) => size < current.size && isPlausible(text));
  }

  // Each halving of a long program takes a step of its own.
  const shrinkingSteps = steps + Math.max(0, Math.ceil(Math.log2(current.size / 100)));
  for (let step = 0; step < shrinkingSteps + REWORDING_STEPS; step++) {
    const tree = language.parse(programOf(current));
    const proposed = [
      ...(step < shrinkingSteps ? shrunk(tree) : []),
      ...untried(isLong(current) ? [] : plainerForms(tree, language), candidates),
    ];
    if (proposed.length === 0) break;
    const singles = await accepted(uniqueBy(proposed, ({ text }) => text));
    const changes = singles.toSorted((a, b) => a.size - b.size).map(({ edits }) => edits);
    const sums = await accepted(untried(cumulative(changes).slice(1).reverse(), candidates));
    current = [...sums, ...singles].sort(bestFirst)[0] ?? current;
  }
  return programOf(current);
}
