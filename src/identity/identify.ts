import picomatch from "picomatch";
import { shortHash } from "../core/digest.js";
import { type Finding, rulesOf } from "../core/finding.js";
import type { Language } from "../language/language.js";
import type { Sighting } from "../language/traits.js";
import type { LinterSpec } from "../linter/spec.js";
import { conditionDropped, effectDropped, effectMoved, evaluatedTwice, regrouped } from "./evaluation.js";
import type { Mechanism, Reader } from "./mechanism.js";
import { builtinCaptured, nameAssumed, nameUnbound, variableCaptured } from "./names.js";
import { purposeOf } from "./purpose.js";
import { Rewrite } from "./rewrite.js";
import { byOutcome, layoutMishandled, linterFailure, printedForm } from "./symptoms.js";
import type { Witness } from "./witness.js";
import { summaryOf, titleOf } from "./wording.js";

export type { Witness };

export type Identity = Pick<Finding, "mechanism" | "group" | "rank" | "reason" | "title" | "summary">;

/** What identity needs to know of a linter. */
export type LinterFacts = Pick<LinterSpec, "id" | "intended" | "kin">;

/** The first that finds a mechanism decides. A fix that mangles the text shows every later symptom too. */
const READERS: Reader[] = [
  linterFailure,
  layoutMishandled,
  builtinCaptured,
  nameAssumed,
  evaluatedTwice,
  effectDropped,
  conditionDropped,
  printedForm,
  nameUnbound,
  variableCaptured,
  regrouped,
  effectMoved,
];

/** Mechanisms that say only how the run ended. One trigger can end it in any of these ways. */
const OUTCOMES = ["invalid-code", "raises", "result-changed"];

function mechanismOf(rewrite: Rewrite): Mechanism {
  for (const read of READERS) {
    const mechanism = read(rewrite);
    if (mechanism) return mechanism;
  }
  return byOutcome(rewrite);
}

/** What one patch would mend: a fault, in one rule or in the code that several share. */
function groupOf(witness: Witness, { id, detail }: Mechanism, linter: LinterFacts): string {
  const isByTrigger = OUTCOMES.includes(id) && !detail?.startsWith("with ");
  const fault = [isByTrigger ? [] : id, detail ?? []].flat().join("/");
  const owners = rulesOf(witness).map((rule) => {
    const kin = linter.kin?.find(
      ({ rules, faults }) => picomatch.isMatch(rule, rules) && (faults?.includes(fault) ?? true),
    );
    return kin ? kin.name : rule;
  });
  return shortHash(linter.id, ...owners.sort(), fault);
}

function rankOf({ isIllTyped, sightings }: Rewrite, mechanism: Mechanism): Pick<Finding, "rank" | "reason"> {
  // Real operands have effects and costs of many kinds, so it does not matter how a program sees one repeated.
  const counts = ({ trait }: Sighting) => trait.rare && !(trait.behaviour && mechanism.id === "evaluated-twice");
  const rarity = mechanism.rare ? mechanism.needs : sightings.find(counts)?.trait.about;
  if (rarity) return { rank: "contrived", reason: `It shows only where ${rarity}, which real code seldom has.` };
  if (isIllTyped) return { rank: "contrived", reason: "A type checker rejects the original." };
  return { rank: "likely", reason: "It needs nothing that real code lacks." };
}

/** Says which bug a polished witness shows. Nothing else decides that two findings are the same, or how one ranks. */
export function identify(witness: Witness, language: Language, linter: LinterFacts): Identity {
  const rewrite = new Rewrite(witness, language);
  const mechanism = mechanismOf(rewrite);
  const words = { mechanism: mechanism.id, title: titleOf(mechanism), summary: summaryOf(rewrite, mechanism) };
  const reason = purposeOf(rewrite, mechanism, linter);
  // All that a rule means to do is one group, which holds none of its bugs.
  if (reason)
    return { ...words, group: shortHash(linter.id, ...rulesOf(witness), "intended"), rank: "intended", reason };
  return { ...words, group: groupOf(witness, mechanism, linter), ...rankOf(rewrite, mechanism) };
}
