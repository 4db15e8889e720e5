import picomatch from "picomatch";
import { COSMETIC, type Finding } from "../core/finding.js";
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

/** Why the rule's fix is meant to change behaviour, if its spec says that it is. */
export const purposeOf = ({ linter, rule }: Subject): string | undefined =>
  linter.spec.intended?.find(({ rules }) => picomatch.isMatch(rule.id, rules))?.reason;

/** How much a maintainer will care, decided without a model. */
export function rank(
  subject: Subject,
  program: Program,
  { kind }: Evidence,
  cause: Cause,
  { byDesign, source }: { byDesign: boolean; source: Finding["source"] },
): Pick<Finding, "rank" | "reason"> {
  if (kind === "behaviour") {
    const purpose = purposeOf(subject);
    if (purpose) return { rank: "intended", reason: purpose };
    if (byDesign) return { rank: "intended", reason: "The example in the rule's own docs changes in this way." };
    const artificial = subject.language.spec.artificial?.find(({ pattern }) => new RegExp(pattern).test(program.text));
    // Any other is the user's own program, or an ordinary one.
    const isInvented = cause.hazards.length > 0 || source === "model";
    if (artificial && (isInvented || artificial.always)) return { rank: "contrived", reason: artificial.reason };
  }
  if (cause.cosmetic) return { rank: "contrived", reason: COSMETIC };
  if (cause.contrived) return { rank: "contrived", reason: cause.contrived };
  if (cause.hazards.length > MAX_LIKELY_HAZARDS) {
    return { rank: "contrived", reason: `It needs ${cause.hazards.length} unusual things at once.` };
  }
  return { rank: "likely", reason: WHY_LIKELY[kind] };
}
