import type { Finding, Kind, Versioned } from "./finding.js";

/** The funnel's counts, widest first. */
export interface Stats {
  /** Programs sent to the linter. */
  generated: number;
  /** Programs, distinct with names erased, that were fixed and run before and after. */
  compared: number;
  /** Programs on which the screen saw a difference. */
  suspects: number;
  confirmed: number;
  /** Wall time of the search. */
  seconds: number;
}

/** The outcome of checking one program. */
export type Verdict = Kind | "same" | "unfixed" | "flaky" | "invalid";

/** What a run tells its listeners. The terminal and the store consume the same stream. */
export type RunEvent =
  | { type: "started"; command: "hunt" | "check"; tool: Versioned; rule: string; seed: number | null }
  | { type: "stage"; stage: "seeding" | "searching" | "confirming" }
  | { type: "progress"; stats: Stats }
  | { type: "note"; text: string }
  | { type: "finding"; finding: Finding }
  /** `check` only; `detail` is a sentence that explains the verdict. */
  | { type: "verdict"; verdict: Verdict; detail: string }
  | { type: "finished"; stats: Stats };
