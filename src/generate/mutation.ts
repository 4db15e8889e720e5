import type { Finding } from "../core/finding.js";
import type { Program } from "../core/program.js";
import { applyEdits, type Edit, replacement } from "../language/edit.js";
import { hunksOf } from "../language/hunks.js";
import type { Language } from "../language/language.js";
import type { Hazard } from "../language/spec.js";
import type { Form } from "../language/step.js";

/** One hazard applied at one place of a seed. */
export interface Mutation {
  hazard: Hazard;
  form: Form;
  /** Whether few people would write this. */
  rare: boolean;
  edits: Edit[];
  /** The helpers that its text uses and the seed lacks. */
  helpers: string[];
}

/** A program that runs cleanly and that the rule fixes. */
export interface Seed extends Program {
  source: Finding["source"];
  fixed: string;
  /** Its text without what it inherited. */
  unmutated: string;
  /** Mutations that are already in its text, each with the edits that take it out again. */
  inherited: (Mutation & { undo: Edit[] })[];
}

/** A seed with a stack of mutations, the inherited ones included. Any of them can be left out again. */
export interface Mutant extends Program {
  seed: Seed;
  mutations: Mutation[];
}

export function mutate(language: Language, seed: Seed, mutations: Mutation[]): Mutant {
  const edits = mutations.flatMap((mutation) => mutation.edits);
  for (const inherited of seed.inherited) if (!mutations.includes(inherited)) edits.push(...inherited.undo);
  const helpers = mutations.flatMap((mutation) => mutation.helpers);
  if (helpers.length > 0) edits.push(language.defineHelpers(helpers, language.topOf(seed.text)));
  const edited = applyEdits(seed.text, edits);
  const text = language.module.mend?.(edited) ?? edited;
  return { text, extension: seed.extension, options: seed.options, seed, mutations };
}

/** The mutant with each combination of its mutations left out, those with the fewest left first. */
export const lesserMutants = (language: Language, { seed, mutations }: Mutant): Mutant[] =>
  Array.from({ length: 2 ** mutations.length - 1 }, (_, kept) => mutations.filter((_, index) => kept & (1 << index)))
    .sort((a, b) => a.length - b.length)
    .map((kept) => mutate(language, seed, kept));

export function seedFrom(language: Language, { text, seed, mutations }: Mutant, fixed: string): Seed {
  const inherited = mutations.map((mutation) => {
    const without = mutate(
      language,
      seed,
      mutations.filter((other) => other !== mutation),
    );
    const undo = hunksOf(language, text, without.text).map((hunk) => replacement(hunk, hunk.added));
    return { ...mutation, edits: [], helpers: [], undo };
  });
  return { ...seed, text, fixed, inherited };
}
