import type { Advice } from "./advice.js";
import type { Finding, Versioned } from "./finding.js";

/** A run of changed lines in one file. Lines keep their ends. */
export interface Hunk {
  /** From the repository's root, with forward slashes. */
  file: string;
  /** The first line that it replaces, or the one that it goes before; from 1. */
  line: number;
  removed: string[];
  added: string[];
}

export type Site = Pick<Hunk, "file" | "line">;

export interface KnownSite extends Site {
  /** Of the code there, by which a baseline knows the site when lines move. Scans that version 0.1 stored have none. */
  digest?: string;
}

/** A source file that the linter could not parse, with its words. */
export interface Unread {
  file: string;
  error: string;
}

/** A file that the linter would change and that a scan leaves alone. */
export interface Skipped {
  file: string;
  reason: string;
}

/** A check of the project other than its tests. */
export interface GateReport {
  name: string;
  role: "types" | "linter" | "imports" | "formatter";
  command: string;
  /** Why it could not run, if it could not. */
  error?: string;
}

/** What a scan chose, and where each choice came from. */
export interface Choice {
  what: string;
  value: string;
  from: string;
}

/** A test that passed before a fix and does not after it. */
export interface TestChange {
  test: string;
  now: "fails" | "is skipped" | "vanishes" | "hangs" | "differs";
  error: string;
}

/** A fix, or a set of fixes that do it only together, which changes the result of a project's tests or of a gate. */
export interface Break {
  id: string;
  tool: Versioned;
  rules: string[];
  labelledSafe: boolean;
  /** Those of the fewest whole fixes: without any one of the fixes, the failure is gone. */
  hunks: Hunk[];
  /** The same hunks, for `git apply`. */
  patch: string;
  command: string;
  /** The gate that fails. Absent where it is a test. */
  gate?: string;
  /** The best witness first. */
  changes: TestChange[];
  /** The rule that the patches leave out, and every place where it would have changed something. */
  leftOut: {
    rule: string;
    sites: KnownSite[];
    /** The tests that the rules change with all their sites fixed: under a baseline, every one. Scans that version 0.1 stored have none. */
    tests?: string[];
  };
  /** Lines to paste: one for the linter's config, and one for the site. */
  advice: { config: string; comment: string };
  advisory?: Advice;
  /** Only within a run with `--baseline`. */
  standing?: "new" | "accepted";
}

export const isBreak = (found: Finding | Break): found is Break => "hunks" in found;

/** What the evidence says of a hunk, and whether that is enough for the verified patch if nothing speaks against it. */
export const LABELS = {
  "same-tree": { words: "same syntax tree", verifies: true },
  "same-code": { words: "same compiled code", verifies: true },
  "docstring-only": { words: "only docstrings", verifies: true },
  "annotation-only": { words: "only annotations", verifies: true },
  "import-only": { words: "only imports", verifies: true },
  directive: { words: "only a comment that a tool obeys", verifies: true },
  executed: { words: "executed with no difference", verifies: true },
  "never-executed": { words: "never executed", verifies: false },
  unknown: { words: "unknown", verifies: false },
};
export type Label = keyof typeof LABELS;

export interface LabelledHunk extends Hunk {
  label: Label;
  /** Whether it is in the default patch. One that ran is held back if it needs one that did not. */
  verified: boolean;
  rules: string[];
  /** The same number for the hunks of one whole fix. Scans stored by earlier releases have none. */
  fix?: number;
  /** Why it is not verified. */
  reason?: string;
}

export interface ScanReport {
  id: string;
  tool: Versioned;
  /** The scanned folder, or the URL that was cloned. */
  repository: string;
  /** Of the scanned tree, to notice later changes. */
  fingerprint: string;
  choices: Choice[];
  stats: { rules: number; testRuns: number; tests: number; seconds: number };
  findings: Break[];
  /** Tests that were not used, because they failed before any fix or vary by themselves. */
  setAside: { failing: string[]; flaky: string[] };
  /** Rules with no verdict, and why. */
  unjudged: { rules: string[]; reason: string } | null;
  /** Absent where the linter read every file. */
  unread?: Unread[];
  /** Absent where there is none, as are the gates. */
  skipped?: Skipped[];
  gates?: GateReport[];
  hunks: LabelledHunk[];
  /** The second applies after the first. Each is null where it would be empty. */
  patches: { verified: string | null; unverified: string | null };
}
