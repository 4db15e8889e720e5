import type { Observation } from "../core/observation.js";
import type { Language } from "../language/language.js";
import type { Hazard } from "../language/spec.js";
import { type Cause, explains } from "./cause.js";

/** A program with a difference, and its supposed cause. */
export interface Case {
  cause: Cause;
  text: string;
  /** The text before any hazard was applied. */
  seedText: string;
  fixed: string | null;
  after: Observation | null;
}

const occurrences = (sign: string, text: string) => text.match(new RegExp(sign, "g"))?.length ?? 0;

/** Whether the program has gained this hazard's sign, whichever hazard wrote it. */
export const shows = ({ text, seedText }: Case, { sign }: Hazard): boolean =>
  sign !== undefined && occurrences(sign, text) > occurrences(sign, seedText);

/** An empty, zero or unusual literal is often the bug itself, so shapes keep that much of it. */
const kindOf = (literal: string) => (/^(\w*(""|'')|0)$/.test(literal) ? "0" : /\\|[^ -~]/.test(literal) ? "1" : "2");

/** Many hazards lead to one bug. This knows the causes that are settled, and recognises them in other guises. */
export class Explanations {
  private readonly causes: Cause[];
  /** Each symptom, with the cause that showed it. */
  private readonly symptoms: Map<string, Cause>;

  constructor(
    private readonly language: Language,
    earlier?: Explanations,
  ) {
    this.causes = [...(earlier?.causes ?? [])];
    this.symptoms = new Map(earlier?.symptoms);
  }

  add(settled: Case): void {
    this.causes.push(settled.cause);
    for (const symptom of this.symptomsOf(settled)) this.symptoms.set(symptom, settled.cause);
  }

  covers(suspect: Case): boolean {
    const { cause } = suspect;
    const has = (hazard: Hazard) => cause.hazards.includes(hazard) || shows(suspect, hazard);
    return (
      this.causes.some((known) => explains(known, cause, has)) ||
      this.symptomsOf(suspect).some((symptom) => {
        const known = this.symptoms.get(symptom);
        return known && (isPlain(known) || !isPlain(cause));
      })
    );
  }

  /** What two programs with one bug tend to share: their shape, or the wording of the error. */
  private symptomsOf({ cause, text, fixed, after }: Case): string[] {
    const { lexicon } = this.language;
    const shape = `${cause.class} ${lexicon.withoutNames(lexicon.withoutLiterals(text, kindOf)).replace(/ +/g, "")}`;
    if (cause.cosmetic) return [shape, "cosmetic"];
    const wording = errorWording(this.language, text, { fixed, after });
    return wording ? [shape, wording] : [shape];
  }
}

/** The fixed program's error message, without its literals. */
export function errorWording({ lexicon }: Language, text: string, { fixed, after }: Pick<Case, "fixed" | "after">) {
  if (!after?.error || !fixed) return undefined;
  const message = after.stderr.slice(after.stderr.lastIndexOf(`${after.error}:`)).split(/\n|\. /)[0] ?? "";
  // An error about a name that the fix brought in is not the same as one about a name that it took away.
  const [known, present] = [new Set(lexicon.names(text)), new Set(lexicon.names(fixed))];
  const introduced = lexicon.names(message).filter((name) => present.has(name) && !known.has(name));
  const words = lexicon
    .withoutLiterals(message)
    .replace(/[\w$.]+/g, (word) => (word.split(".").some((part) => known.has(part)) ? "_" : word));
  return `${after.error} ${words} ${introduced}`;
}

/** Whether a cause promises the best rank. */
export const isPlain = ({ hazards, contrived, cosmetic }: Cause): boolean =>
  hazards.length < 2 && !contrived && !cosmetic;
