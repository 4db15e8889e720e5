import type { Advice } from "./advice.js";
import type { Observation } from "./observation.js";

/** Kinds and ranks are listed best first. */
export const KINDS = ["behaviour", "syntax", "crash", "fixpoint"] as const;
export const RANKS = ["likely", "contrived", "intended"] as const;
/** How behaviour changed: stdout, files written, exit status, uncaught error, or a hang. Silent ones come first. */
export const CHANGES = ["value", "files", "status", "error", "hang"] as const;

export const STATES = ["new", "reported", "dismissed"] as const;

export type Kind = (typeof KINDS)[number];
export type Rank = (typeof RANKS)[number];
export type Change = (typeof CHANGES)[number];

export interface Versioned {
  id: string;
  version: string;
}

/** A general way to stress a fix, such as an operand with a side effect. */
export interface HazardNote {
  id: string;
  about: string;
}

/** The plain commands that show a finding, as a person would run them in an empty folder. */
export interface Reproduction {
  /** The name under which the program is saved, such as "main.py". */
  file: string;
  /** Commands that install the linter into the current folder; none for a local build. */
  install: string[][];
  /** Other files that the linter needs, such as its config. */
  files: Record<string, string>;
  /** Applies the fix in place. */
  fix: string[];
  /** Checks or builds the program; fails for a finding of kind "syntax". */
  compile: string[];
  run: string[];
}

/** What a person has decided about a bug. */
export interface Status {
  state: (typeof STATES)[number];
  /** The report's URL. */
  link?: string;
}

/** How a finding compares with another build, or with a baseline that has "accepted" it. */
export type Standing = "new" | "still" | "fixed" | "unjudged" | "accepted";

/** One confirmed bug in one rule. */
export interface Finding {
  id: string;
  /** Shared by the findings that one upstream patch would mend, in every version of the linter. */
  group: string;
  /** How the fix goes wrong, such as "evaluated-twice". */
  mechanism: string;
  /** What is wrong, in a few words that can follow the rule's name. Code stands between backticks. */
  title: string;
  /** What is wrong, in one sentence. Code stands between backticks. */
  summary: string;
  tool: Versioned;
  rule: string;
  /** All the rules that are fixed together, `rule` first; absent for one rule. */
  rules?: string[];
  /** The language's id with the version of its interpreter or compiler. */
  language: Versioned;
  kind: Kind;
  /** Null unless the kind is "behaviour". */
  change: Change | null;
  labelledSafe: boolean;
  needsPreview: boolean;
  /** The rule's options, as its linter spells them; null for the defaults. */
  options: string | null;
  rank: Rank;
  /** Why it has that rank, in one sentence. */
  reason: string;
  /** The hazards with which the search came upon it; empty where an unmutated program showed it. */
  hazards: HazardNote[];
  /** Where the program started: the rule's docs, the shipped pool, a model, or the user's files (`--seeds`, `check`). */
  source: "docs" | "pool" | "model" | "user";
  extension: string;
  program: string;
  /** The program's other files, by path; absent for one file. */
  files?: Record<string, string>;
  /** Null where the linter crashed or took its fix back. */
  fixed: string | null;
  /** Those of `files` that the fix changes, as it leaves them. */
  fixedFiles?: Record<string, string>;
  /** The broken text, where the linter took its fix back. */
  attempted?: string;
  /** What a type checker says against the original. */
  typeError?: string;
  before: Observation;
  /** Null unless the kind is "behaviour". */
  after: Observation | null;
  /** The linter's message for the diagnostic that it fixed. */
  message: string;
  /** What the compiler or the linter said went wrong. For "behaviour" it is null, unless only sanitizers saw it. */
  complaint: string | null;
  docsUrl: string | null;
  reproduction: Reproduction;
  advisory?: Advice;
  /** Absent while it is new. */
  status?: Status;
  /** Only within a run with `--against` or `--baseline`. */
  standing?: Standing;
  /** Set where it ships with fixhunt, and was not found here. */
  banked?: boolean;
  /** The ids under which fixhunt 0.1.0 stored or shipped this bug. They still resolve. */
  formerIds?: string[];
}

export const isIntended = ({ rank }: Finding): boolean => rank === "intended";

export const unintended = (findings: Finding[]): Finding[] => findings.filter((finding) => !isIntended(finding));

/** The weakest cases that a finding can make: a spelling differs, or the original may be broken already. */
const weaknessOf = ({ mechanism, rank, typeError }: Finding) =>
  mechanism === "printed-form" ? 2 : Number(rank === "contrived" && typeError !== undefined);

const changeOrder = ({ change }: Finding) => (change ? CHANGES.indexOf(change) : 0);

/** Orders findings for a maintainer: by rank, safe fixes first, silent changes of behaviour first, then simplest. */
export const bestFirst = (a: Finding, b: Finding): number =>
  RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank) ||
  weaknessOf(a) - weaknessOf(b) ||
  Number(b.labelledSafe) - Number(a.labelledSafe) ||
  KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
  changeOrder(a) - changeOrder(b) ||
  a.program.length - b.program.length ||
  Number(a.id > b.id) - Number(a.id < b.id);

/** Of two witnesses of one bug, the one to keep: the shorter, unless it makes a weaker case; on a tie, the newer. */
export function betterWitness(older: Finding | undefined, newer: Finding): Finding {
  if (!older || older.program === newer.program) return newer;
  const order =
    RANKS.indexOf(older.rank) - RANKS.indexOf(newer.rank) ||
    Number(newer.labelledSafe) - Number(older.labelledSafe) ||
    older.program.length - newer.program.length;
  return order < 0 ? older : newer;
}

export const rulesOf = ({ rule, rules }: Pick<Finding, "rule" | "rules">): string[] => rules ?? [rule];

/** Names a finding in any version of its linter. */
export const bugKey = (finding: Pick<Finding, "tool" | "rule" | "rules" | "group">): string =>
  [finding.tool.id, rulesOf(finding), finding.group].join(" ");

/** `statuses` are by `bugKey`. */
export function withStatusFrom(statuses: Map<string, Status>, finding: Finding): Finding {
  const status = statuses.get(bugKey(finding));
  return status ? { ...finding, status } : finding;
}
