import { type Finding, RANKS, rulesOf, type Versioned } from "../core/finding.js";
import { hasInvisible } from "./visible.js";

/** "1 finding", "41,200 programs". Loading the locale takes 9 ms, which a small amount can do without. */
export const count = (amount: number, noun: string): string =>
  `${amount < 1000 ? amount : amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;

export const named = ({ id, version }: Versioned): string => `${id} ${version}`;

const SOURCES = {
  docs: "an example in the rule's docs",
  pool: "a shipped program",
  model: "a model's program",
  user: "your program",
};

/** Which source found it: "mutation of a model's program". */
export const originOf = ({ source, hazards }: Finding): string =>
  (hazards.length > 0 ? "mutation of " : "") + SOURCES[source];

export const ruleNames = (finding: Finding): string => rulesOf(finding).join(" + ");

/** The rule and what is wrong with it: "B009: the fix evaluates `f()` twice". */
export const headline = (finding: Finding): string => `${ruleNames(finding)}: ${finding.title}`;

export const safetyOf = ({ labelledSafe }: Finding): string => (labelledSafe ? "safe fix" : "unsafe fix");

/** What the fix made of the program, whether or not the linter kept it. */
export const fixedText = ({ fixed, attempted }: Finding): string | undefined => fixed ?? attempted;

/** What to call the listing of a finding. */
export function listingName({ fixed, attempted, tool }: Finding): string {
  if (fixed !== null) return "The fix";
  return attempted === undefined ? "The program" : `The fix, which ${tool.id} takes back`;
}

/** As in "2 likely, 1 contrived". */
export const rankTally = (findings: Finding[]): string =>
  RANKS.map((rank) => ({ rank, amount: findings.filter((finding) => finding.rank === rank).length }))
    .filter(({ amount }) => amount > 0)
    .map(({ rank, amount }) => `${amount} ${rank}`)
    .join(", ");

/** Whose complaint it is: the compiler's, or the linter's. */
export const complainant = ({ kind, fixed, language, tool }: Finding): string =>
  named(kind === "syntax" && fixed !== null ? language : tool);

export const hidesCharacters = ({ program, fixed, attempted, before, after }: Finding): boolean =>
  [program, fixed, attempted, before.stdout, after?.stdout].some((text) => hasInvisible(text ?? ""));
