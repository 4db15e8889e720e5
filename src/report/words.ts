import { type Finding, RANKS, type Versioned } from "../core/finding.js";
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

/** What happened, in plain words: "safe fix changes what the program prints". */
export const headline = (finding: Finding): string =>
  `${finding.labelledSafe ? "safe" : "unsafe"} fix ${effect(finding)}`;

function effect(finding: Finding): string {
  switch (finding.kind) {
    case "behaviour":
      return changeOfBehaviour(finding);
    case "syntax":
      return finding.fixed === null ? "breaks the syntax and is taken back" : "leaves code that does not compile";
    case "crash":
      return `crashes ${finding.tool.id}`;
    case "fixpoint":
      return "never settles";
  }
}

function changeOfBehaviour({ change, before, after }: Finding): string {
  switch (change) {
    case "files":
      return "changes the files that the program writes";
    case "status":
      return `changes the exit status from ${before.status} to ${after?.status}`;
    case "hang":
      return "makes the program hang";
    case "error":
      if (!before.error) return `makes the program raise ${after?.error}`;
      return after?.error ? `turns ${before.error} into ${after.error}` : `hides the program's ${before.error}`;
    default:
      return "changes what the program prints";
  }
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

export const hidesCharacters = ({ program, fixed, before, after }: Finding): boolean =>
  [program, fixed, before.stdout, after?.stdout].some((text) => hasInvisible(text ?? ""));
