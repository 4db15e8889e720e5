import { zip } from "../core/collections.js";
import type { Program } from "../core/program.js";
import type { Language } from "../language/language.js";
import { sameDifference } from "../oracle/difference.js";
import type { Differing, Screen } from "../screen/screen.js";
import type { Models } from "../services/models/models.js";
import { reduceFurther } from "./proposals.js";
import { type Question, reduce } from "./reduce.js";
import { louderForms, showsDifference } from "./showing.js";

/** A program on which the screen saw a difference. */
export interface Specimen {
  program: Program;
  screened: Differing;
}

interface Polishing {
  language: Language;
  screen: Screen;
  isIllTyped: Question;
  /** What a shorter program must have in common with the first, beside the class of its difference. */
  isAlike(specimen: Specimen): boolean;
  /** Whether two programs show one bug, equally well. */
  isAsGood(specimen: Specimen, other: Specimen): boolean;
  models?: Models;
}

/** Output that says nothing beside an error. */
const NOTHING = /^(None|undefined|nil|''|<.*>|\[(Function|class)\b.*)$/m;

/** Reduces a program, makes it read as a person would write it, and has it print what differs. */
export async function polish(start: Specimen, tools: Polishing): Promise<Specimen> {
  const { language, screen, isIllTyped, models } = tools;
  const seen = new Map([[start.program.text, start]]);
  const specimenOf = ({ text }: Program) => seen.get(text) ?? start;
  const differing = async (programs: Program[]) =>
    zip(programs, await screen(programs)).map(([program, screened]) =>
      screened.verdict === "differs" ? { program, screened } : undefined,
    );
  const stillFails: Question = async (programs) =>
    (await differing(programs)).map((specimen) => {
      if (!specimen || !sameDifference(specimen.screened.difference, start.screened.difference)) return false;
      seen.set(specimen.program.text, specimen);
      return tools.isAlike(specimen);
    });

  let best = specimenOf(await reduce(language, start.program, { stillFails, isIllTyped }));
  if (models) {
    const { fixed, before, after } = best.screened;
    const failsAlike: Question = async (programs) =>
      zip(programs, await stillFails(programs)).map(([program, fails]) => {
        const { screened } = specimenOf(program);
        return fails && screened.before.stdout === before.stdout && screened.after?.stdout === after?.stdout;
      });
    const asked = { program: best.program, fixed };
    best = specimenOf(await reduceFurther(models, language, asked, { stillFails, isIllTyped, failsAlike }));
  }
  if (showsDifference(best.screened)) return best;

  const louder = (await differing(louderForms(language, best.program))).flatMap((specimen) =>
    specimen && showsDifference(specimen.screened) ? specimen : [],
  );
  const [wasIllTyped, ...illTyped] = await isIllTyped([best, ...louder].map(({ program }) => program));
  // A time or a random number would make the finding look flaky.
  const again = await differing(louder.map(({ program }) => program));
  const sound = louder.filter(
    ({ screened }, at) =>
      (wasIllTyped || !illTyped[at]) && again[at]?.screened.before.stdout === screened.before.stdout,
  );
  const firstLine = (output = "") => output.split("\n", 1)[0];
  const says = ({ screened: { before, after } }: Specimen) =>
    (after?.stdout || !NOTHING.test(before.stdout)) && firstLine(before.stdout) !== firstLine(after?.stdout);
  return [...sound.filter(says), ...sound].find((specimen) => tools.isAsGood(specimen, best)) ?? best;
}
