import { Type } from "@sinclair/typebox";
import type { Program } from "../core/program.js";
import { sections } from "../core/text.js";
import { codeBlocks } from "../generate/sources.js";
import type { Language } from "../language/language.js";
import type { Models } from "../services/models/models.js";
import { type Question, type Questions, reduce, sizeOf } from "./reduce.js";

/** Below this a program is short enough, and above it the reply would be long. */
const WORTH_ASKING = { lines: 5, length: 1500 };
const PROPOSALS = 4;

const INSTRUCTIONS = `A linter's fix changes what this program does. Write ${PROPOSALS} shorter versions of the program as it is before the fix.
Each must still contain the code that the fix changes, and print exactly the same, before the fix and after it. Inline and drop what you can, and bring in no new name.
Reply with ${PROPOSALS} fenced code blocks and nothing else.`;

/** Lets a model propose rewrites that no pass knows. Only one that is smaller and `failsAlike` is taken. */
export async function reduceFurther(
  models: Models,
  language: Language,
  { program, fixed }: { program: Program; fixed: string | null },
  { failsAlike, ...questions }: Questions & { failsAlike: Question },
): Promise<Program> {
  const { text } = program;
  if (text.trimEnd().split("\n").length < WORTH_ASKING.lines || text.length > WORTH_ASKING.length) return program;
  // Lightning damages escape sequences inside JSON strings, so the code comes in fences.
  const fromText = (reply: string) => codeBlocks(reply, language).map((block) => block.text);
  const proposed = await models.ask({
    role: "reducer",
    purpose: "reduce",
    instructions: INSTRUCTIONS,
    material: sections({ "before-fix": text, "after-fix": fixed }),
    answer: Type.Array(Type.String()),
    fromText,
    salvage: fromText,
    maxTokens: 1000,
    temperature: 0.7,
    seconds: 20,
  });
  // A free rewrite can slip to another bug, and this one would be lost.
  const known = new Set(language.lexicon.names(text));
  const smaller = (proposed ?? [])
    .filter((proposal) => language.lexicon.names(proposal).every((name) => known.has(name)))
    .filter((proposal) => sizeOf(language, proposal) < sizeOf(language, text))
    .sort((a, b) => sizeOf(language, a) - sizeOf(language, b))
    .slice(0, PROPOSALS)
    .map((proposal) => ({ ...program, text: proposal }));
  const failing = await failsAlike(smaller);
  const best = smaller.find((_, index) => failing[index]);
  return best ? reduce(language, best, questions) : program;
}
