import { unique } from "../core/collections.js";
import type { Language } from "../language/language.js";
import { type Sighting, Traits } from "../language/traits.js";
import type { Mechanism, Reader } from "./mechanism.js";
import type { Rewrite } from "./rewrite.js";
import { errorOf, type Witness } from "./witness.js";

const tells = ({ trait }: Sighting) => trait.mechanism || trait.splits;

/** The linter itself fails. One rule can do so for several triggers. */
export const linterFailure: Reader = ({ witness: { kind }, sightings, oldText: culprit }) => {
  if (kind !== "crash" && kind !== "fixpoint") return undefined;
  const { id: detail, about: needs } = sightings.find(tells)?.trait ?? {};
  return { id: kind === "crash" ? "crash" : "never-settles", detail, culprit, needs };
};

/** The bug needs a layout or an import that the fix does not expect. */
export const layoutMishandled: Reader = ({ sightings }) => {
  const trait = sightings.find(({ trait }) => trait.mechanism && trait.mechanism !== "type-assumed")?.trait;
  return trait?.mechanism && { id: trait.mechanism, detail: trait.splits ? trait.id : undefined, needs: trait.about };
};

/** Whether the outputs differ only in how a type, a function or a pattern is spelled. */
export function isPrintedForm({ before, after, change }: Witness, language: Language): boolean {
  if (change !== "value" || !after) return false;
  const { printedForm } = Traits.of(language).spec;
  const [spelling, onlySpelling] = [new RegExp(printedForm), new RegExp(`^(?:${printedForm})\\n$`, "s")];
  if (onlySpelling.test(before.stdout) && onlySpelling.test(after.stdout)) return true;
  const [left, right] = [before.stdout.split("\n"), after.stdout.split("\n")];
  return (
    left.length === right.length &&
    left.every((line, at) => line === right[at] || spelling.test(line) || spelling.test(right[at] ?? ""))
  );
}

export const printedForm: Reader = ({ witness, language, oldText: culprit }) =>
  isPrintedForm(witness, language)
    ? { id: "printed-form", culprit, needs: "the program prints a type, a function or a pattern", rare: true }
    : undefined;

/** The words and operators that the fix brings in. They tell a rule's rewrites apart, whatever the operands are. */
function vocabularyOf({ added, removed, original, fixed, language: { lexicon } }: Rewrite): string {
  const own = new Set([original, fixed].flatMap((tree) => tree?.find("binding") ?? []).map(({ text }) => text));
  const words = added
    .filter(({ text, end }) => !own.has(text) && fixed?.text[end] !== "." && lexicon.withoutLiterals(text, () => ""))
    .map(({ text }) => text)
    .filter((text) => !removed.some((old) => /\w/.test(text) && old.text.includes(text)))
    .filter((text) => !/^[\s(),.;:[\]{}]*$/.test(text));
  return unique(words).sort().join(" ");
}

function outcomeOf({ kind, change }: Witness): Mechanism["id"] {
  if (kind === "syntax") return "invalid-code";
  return change === "value" || change === "files" ? "result-changed" : "raises";
}

/** Where the edit itself shows no fault, a bug is known by the value or construct that it needs, or else by the rewrite. */
export function byOutcome(rewrite: Rewrite): Mechanism {
  const { witness, sightings, traits, oldText: culprit } = rewrite;
  const trait = sightings.find(tells)?.trait;
  const isTypeError = new RegExp(traits.spec.typeErrors).test(errorOf(witness));
  // A wrong type may raise one error, or another, or give a wrong result, and one check of the type mends all of that.
  const isOfValue = !trait || trait.anywhere;
  const isIllTyped = witness.kind === "behaviour" && rewrite.isIllTyped;
  if (trait?.mechanism === "type-assumed" || (isOfValue && (isTypeError || isIllTyped))) {
    const ofType = trait?.mechanism ? trait : undefined;
    return { id: "type-assumed", detail: ofType?.splits ? ofType.id : undefined, culprit, needs: ofType?.about };
  }
  return {
    id: outcomeOf(witness),
    detail: trait ? trait.id : `with ${vocabularyOf(rewrite)}`,
    culprit,
    needs: trait?.about,
  };
}
