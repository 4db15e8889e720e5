import { type Static, Type } from "@sinclair/typebox";
import { jsonrepair } from "jsonrepair";
import type { Program } from "../core/program.js";
import { Closed } from "../core/schema.js";
import { clipped, sections } from "../core/text.js";
import { docsForModel } from "../linter/rules.js";
import { extensionsOf, type Subject } from "../oracle/subject.js";
import type { Models } from "../services/models/models.js";
import type { Seed } from "./mutation.js";
import { codeBlocks } from "./sources.js";

const PROGRAMS_PER_ROUND = 8;
const MAX_PROGRAM_LENGTH = 3000;
const MAX_HAZARD_LENGTH = 160;
const MAX_PAIRS = 3;
const MAX_PAIR_LENGTH = 500;
const MAX_TOKENS = 2400;

const Hazard = Type.String({ maxLength: MAX_HAZARD_LENGTH });
const Written = Closed({ hazard: Hazard, code: Type.String() });
const Answer = Closed({
  hazards: Type.Array(Hazard, { maxItems: 6 }),
  programs: Type.Array(Written, { minItems: PROGRAMS_PER_ROUND, maxItems: PROGRAMS_PER_ROUND }),
});

/** A model's program, with the hazard that it is meant to show. */
export interface Attempt extends Program {
  hazard: string;
}

/** What became of an attempt, in words for the model. */
export interface Lesson {
  attempt: Attempt;
  outcome: string;
}

const instructionsFor = ({ linter, rule, runner }: Subject) =>
  `You look for bugs in the autofix of the ${linter.tool.id} rule ${rule.id}: programs that do something else once it is applied.
First list in "hazards" up to 6 things that the rewrite silently assumes, a few words each. Think of types, evaluation order, side effects, precedence, scope, laziness, and empty or boundary values.
Then write ${PROGRAMS_PER_ROUND} different programs for ${runner.runtime.id} ${runner.runtime.version}, each breaking one assumption.
Each program is complete, under 15 lines, plausible as real code, and contains the pattern that the rule reports, not its fixed form.
It prints what it computes and exits normally. It uses only the standard library, and no input, network, clock, randomness, addresses or its own source.
Where earlier attempts are shown, learn from their outcomes and repeat none.`;

/** The programs before the cut are whole. */
function salvage(text: string): Static<typeof Answer> {
  const { hazards = [], programs = [] } = JSON.parse(jsonrepair(text.slice(text.indexOf("{"))));
  if (programs.length < 2) throw new Error("the reply is cut off");
  return { hazards, programs: programs.slice(0, -1) };
}

/** Asks the model for one round of programs. The user's own seeds are never shown to it. */
export async function writePrograms(
  models: Models,
  subject: Subject,
  { seeds, lessons, options }: { seeds: Seed[]; lessons: Lesson[]; options?: string },
): Promise<{ hazards: string[]; attempts: Attempt[] } | undefined> {
  const { language, rule } = subject;
  const shown = seeds
    .filter((seed) => seed.source !== "user" && seed.options === options && seed.text.length <= MAX_PAIR_LENGTH)
    .slice(0, MAX_PAIRS);
  const earlier = lessons.slice(-PROGRAMS_PER_ROUND);
  const material = [
    sections({ docs: docsForModel(rule), options }),
    ...shown.map(({ text, fixed }) => sections({ "before-fix": text, "after-fix": fixed })),
    ...earlier.map(({ attempt, outcome }) => sections({ attempt: clipped(attempt.text, MAX_PAIR_LENGTH), outcome })),
  ];
  const answer = await models.ask({
    role: "hunter",
    purpose: "write programs",
    instructions: instructionsFor(subject),
    material: material.join("\n\n"),
    answer: Answer,
    salvage,
    maxTokens: MAX_TOKENS,
    temperature: 0.9,
  });
  if (!answer) return undefined;
  const extension = shown[0]?.extension ?? extensionsOf(subject)[0] ?? "";
  const attempts = answer.programs
    .filter(({ code }) => code.trim() && code.length <= MAX_PROGRAM_LENGTH)
    .slice(0, PROGRAMS_PER_ROUND)
    .map(({ hazard, code }) => {
      const text = (code.trimStart().startsWith("```") && codeBlocks(code, language)[0]?.text) || code;
      return { hazard, text: `${text.trimEnd()}\n`, extension, options };
    });
  return {
    hazards: answer.hazards.slice(0, PROGRAMS_PER_ROUND).map((hazard) => clipped(hazard, MAX_HAZARD_LENGTH)),
    attempts,
  };
}
