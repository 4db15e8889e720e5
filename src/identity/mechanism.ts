import type { Rewrite } from "./rewrite.js";

const broken = "the fix breaks code";

/** Each way in which a fix goes wrong, with its title. `code` is the culprit in backticks, or a clause. */
export const TITLES = {
  crash: (clause) => `the linter crashes ${clause}`,
  "never-settles": () => "the fix never settles",
  "comment-mishandled": () => `${broken} next to a comment`,
  "tokens-fused": () => "the fix runs two tokens together",
  "statements-joined": () => "the fix joins two statements",
  "line-break-mishandled": (clause) => `${broken} ${clause}`,
  "parentheses-mishandled": () => `${broken} that has extra parentheses`,
  "characters-miscounted": (clause) => `${broken} ${clause}`,
  "preprocessor-mishandled": (clause) => `${broken} ${clause}`,
  "import-assumed": () => "the fix relies on an import that has not run",
  "name-captured": (code) => `the fix uses ${code} where that name means something else`,
  "name-assumed": (code) => `the fix takes the program's own ${code} for the standard one`,
  "name-unbound": (code) => `the fix removes ${code}, which the program still uses`,
  "evaluated-twice": (code) => `the fix evaluates ${code} twice`,
  "evaluated-more": (code) => `the fix evaluates ${code} more often`,
  "evaluated-less": (code) => `the fix evaluates ${code} less often`,
  "operand-dropped": (code) => `the fix drops ${code}`,
  reordered: (code) => `the fix changes when ${code} is evaluated`,
  regrouped: (code) => `the fix leaves out parentheses that ${code} needs`,
  "type-assumed": (code) => `the fix assumes the wrong type in ${code}`,
  "printed-form": (code) => `the fix changes how ${code} is printed`,
  "invalid-code": (clause) => `the fix writes invalid code ${clause}`,
  raises: (clause) => `the fix makes the program fail ${clause}`,
  "result-changed": (clause) => `the fix changes the result ${clause}`,
} satisfies Record<string, (code: string) => string>;

export type MechanismId = keyof typeof TITLES;

/** What goes wrong in one witness. */
export interface Mechanism {
  id: MechanismId;
  /** Tells apart the bugs of one rule that share a mechanism. It holds none of the program's own names or layout. */
  detail?: string;
  /** The code to blame. */
  culprit?: string;
  /** What the bug needs, as a clause that can follow "where". */
  needs?: string;
  /** Whether real code lacks what it needs. */
  rare?: boolean;
}

/** Reads one kind of mechanism from a fix, or finds none. */
export type Reader = (rewrite: Rewrite) => Mechanism | undefined;
