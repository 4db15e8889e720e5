import picomatch from "picomatch";
import { rulesOf } from "../core/finding.js";
import type { Purpose } from "../linter/facts-spec.js";
import type { Mechanism } from "./mechanism.js";
import type { Rewrite } from "./rewrite.js";
import { isReordering } from "./witness.js";

/** No rule means to drop an operand or capture a name, unless its spec says so. */
const ALWAYS_COVERED = ["result-changed", "type-assumed", "printed-form", "raises"];

function explains(purpose: Purpose, { witness, oldText, newText }: Rewrite, { id }: Mechanism): boolean {
  const { covers = [], edit, program, reorders } = purpose;
  const matches = (pattern: string | undefined, text: string) => !pattern || new RegExp(pattern, "s").test(text);
  return (
    (covers.includes(id) || (witness.kind === "behaviour" && ALWAYS_COVERED.includes(id))) &&
    (witness.kind === "behaviour" || id === "invalid-code") &&
    (!witness.after?.error || covers.includes("error")) &&
    (!reorders || isReordering(witness)) &&
    matches(edit, `${oldText} → ${newText}`) &&
    matches(program, witness.program)
  );
}

type Facts = { intended?: Purpose[] };

export const purposesOf = ({ intended = [] }: Facts, rules: string[]): Purpose[] =>
  intended.filter((purpose) => rules.some((rule) => picomatch.isMatch(rule, purpose.rules)));

/** Why this change is what the rule is for, if it is. */
export const purposeOf = (rewrite: Rewrite, mechanism: Mechanism, linter: Facts): string | undefined =>
  purposesOf(linter, rulesOf(rewrite.witness)).find((purpose) => explains(purpose, rewrite, mechanism))?.reason;
