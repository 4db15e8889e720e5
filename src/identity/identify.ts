import { shortHash } from "../core/digest.js";
import { type Finding, rulesOf } from "../core/finding.js";
import { editShape } from "../language/hunks.js";
import type { Language } from "../language/language.js";
import type { LinterSpec } from "../linter/spec.js";

/** A program, its fix and what both did. Every finding is one. */
export type Witness = Pick<
  Finding,
  | "rule"
  | "rules"
  | "extension"
  | "program"
  | "files"
  | "fixed"
  | "fixedFiles"
  | "attempted"
  | "kind"
  | "change"
  | "before"
  | "after"
  | "complaint"
  | "typeError"
>;

export type Identity = Pick<Finding, "mechanism" | "group" | "rank" | "reason" | "title" | "summary">;

/** What identity needs to know of a linter. */
export type LinterFacts = Pick<LinterSpec, "id" | "intended">;

/** Says which bug a witness shows. Nothing else decides that two findings are the same, or how one ranks. */
export function identify(witness: Witness, language: Language, linter: LinterFacts): Identity {
  const shape = editShape(language, witness.program, witness.fixed ?? "");
  return {
    mechanism: "result-changed",
    group: shortHash(linter.id, ...rulesOf(witness), witness.kind, shape),
    rank: "likely",
    reason: "Ordinary code shows it.",
    title: witness.kind === "behaviour" ? "the fix changes what the program does" : "the fix fails on valid code",
    summary: "The program does not do the same after the fix.",
  };
}
