import type { Advice } from "./advice.js";
import type { Call } from "./budget.js";
import type { Finding, Kind, Versioned } from "./finding.js";
import type { Program } from "./program.js";
import type { Break, Choice, ScanReport } from "./scan.js";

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

export const NO_STATS: Stats = Object.freeze({ generated: 0, compared: 0, suspects: 0, confirmed: 0, seconds: 0 });

/** Why a rule could not be hunted. */
export type Obstacle = "failed" | "never-reported" | "never-ran" | "never-fixed" | "unsafe-only" | "out-of-scope";

/** What a sweep did with one rule. */
export interface RuleOutcome {
  rule: string;
  stats: Stats;
  /** Null where the rule was exercised. */
  obstacle: Obstacle | null;
  detail: string;
}

/** The outcome of checking one program. Only `check` tells `unreached` from `same`. */
export type Verdict = Kind | "same" | "unreached" | "unfixed" | "flaky" | "invalid";

export type Command = "hunt" | "check" | "sweep" | "scan" | "replay";

/** What a finding's reproducer does on one build. */
export interface Replay {
  /** The finding's. */
  id: string;
  rule: string;
  tool: Versioned;
  state: "reproduces" | "gone" | "unjudged";
  verdict: Verdict;
  /** Why it does not reproduce. */
  detail: string;
}

/** What a run tells its listeners. The terminal and the store consume the same stream. */
export type RunEvent =
  | {
      type: "started";
      command: Command;
      tool: Versioned;
      rule: string;
      seed: number | null;
      /** Set for a hunt or sweep that reads the user's own files. */
      isPrivate?: boolean;
    }
  | { type: "stage"; stage: string }
  /** `sweep` only. A later sweep with the same key resumes this one. Rules that were `named` must be exercised. */
  | { type: "planned"; key: string; rules: string[]; named?: string[] }
  | { type: "rule"; outcome: RuleOutcome }
  | { type: "progress"; stats: Stats }
  | { type: "note"; text: string }
  | { type: "finding"; finding: Finding }
  /** A request to a paid service has ended. */
  | { type: "call"; call: Call }
  /** A round of the model's programs, with the verdict on each. Those that trigger are `kept` for later hunts. */
  | {
      type: "imagined";
      tool: string;
      rule: string;
      round: number;
      hazards: string[];
      verdicts: Verdict[];
      kept: Program[];
    }
  /** On the finding or break with this id, as `program` showed it, which may be the user's own. */
  | { type: "advised"; id: string; program: string | null; isPrivate?: boolean; advice: Advice }
  /** The other build of `--against`, and a finding that only it has. */
  | { type: "against"; tool: Versioned }
  | { type: "mended"; finding: Finding }
  | { type: "replayed"; replay: Replay }
  /** `check` only; `detail` is a sentence that explains the verdict. */
  | { type: "verdict"; verdict: Verdict; detail: string }
  /** `scan` only, as are the four below. */
  | { type: "chosen"; choices: Choice[] }
  /** What the scan will take if nothing breaks. */
  | { type: "estimated"; rules: number; runs: number; seconds: number }
  | { type: "tested"; runs: number }
  | { type: "break"; broken: Break }
  | { type: "scanned"; report: ScanReport }
  /** `cutShort` says why a hunt did not search all that it meant to. */
  | { type: "finished"; stats: Stats; cutShort?: string };
