import picomatch from "picomatch";
import type { Finding } from "../core/finding.js";
import type { Program } from "../core/program.js";
import type { Evidence } from "../oracle/confirm.js";
import type { Subject } from "../oracle/subject.js";
import type { Cause } from "./cause.js";

const MAX_LIKELY_HAZARDS = 1;

const WHY_LIKELY = {
  behaviour: "Ordinary code does something else after the fix.",
  syntax: "Valid code no longer compiles after the fix.",
  crash: "The linter crashes on valid code.",
  fixpoint: "The fix never settles on valid code.",
};

/** How much a maintainer will care, decided without a model. */
export function rank(
  { linter, language, rule }: Subject,
  program: Program,
  { kind }: Evidence,
  cause: Cause,
  byDesign: boolean,
): Pick<Finding, "rank" | "reason"> {
  if (kind === "behaviour") {
    const intended = linter.spec.intended?.find(({ rules }) => picomatch.isMatch(rule.id, rules));
    if (intended) return { rank: "intended", reason: intended.reason };
    if (byDesign) return { rank: "intended", reason: "The example in the rule's own docs changes in this way." };
    const artificial = language.spec.artificial?.find(({ pattern }) => new RegExp(pattern).test(program.text));
    // With no hazard it is the user's own program, or an ordinary one.
    if (artificial && cause.hazards.length > 0) return { rank: "contrived", reason: artificial.reason };
  }
  if (cause.cosmetic) return { rank: "contrived", reason: "Only the printed form of a type or function differs." };
  if (cause.contrived) return { rank: "contrived", reason: cause.contrived };
  if (cause.hazards.length > MAX_LIKELY_HAZARDS) {
    return { rank: "contrived", reason: `It needs ${cause.hazards.length} unusual things at once.` };
  }
  return { rank: "likely", reason: WHY_LIKELY[kind] };
}
