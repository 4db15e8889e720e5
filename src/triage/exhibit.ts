import type { Finding } from "../core/finding.js";
import type { Break } from "../core/scan.js";
import { clipped, sections } from "../core/text.js";
import { diffLines } from "../report/diff.js";
import type { Line } from "../report/excerpt.js";
import { complaintLines, transcript } from "../report/outputs.js";

/** A finding or a scan's break, as models and searches see it. */
export interface Exhibit {
  id: string;
  rule: string;
  /** The fix and what it did, with no rank, so that a grade is a second opinion. */
  evidence: string;
  /** Whether the evidence comes from the user's own files. */
  isPrivate: boolean;
  /** The program that the evidence shows; null for a break. */
  program: string | null;
}

const MAX_FIX_LENGTH = 1200;
const MAX_OUTPUT_LENGTH = 300;

const textOf = (lines: Line[], length = MAX_OUTPUT_LENGTH) => clipped(lines.map(({ text }) => text).join("\n"), length);

export function exhibitOf(finding: Finding): Exhibit {
  const { id, rule, before, after, program, options, labelledSafe } = finding;
  const outcome = after
    ? { "output-before": textOf(transcript(before, after)), "output-after": textOf(transcript(after, before)) }
    : { [finding.kind]: textOf(complaintLines(finding)) };
  const fix = { [labelledSafe ? "safe-fix" : "unsafe-fix"]: textOf(diffLines(finding), MAX_FIX_LENGTH) };
  const evidence = sections({ diagnostic: clipped(finding.message, MAX_OUTPUT_LENGTH), options, ...fix, ...outcome });
  return { id, rule, evidence, isPrivate: finding.source === "user", program };
}

export function exhibitOfBreak({ id, leftOut, patch, changes }: Break): Exhibit {
  const failures = changes.slice(0, 2).map(({ test, now, error }) => `${test} ${now}: ${error}`);
  const evidence = sections({
    "fix-in-a-real-project": clipped(patch, MAX_FIX_LENGTH),
    "tests-that-passed-before": clipped(failures.join("\n"), 2 * MAX_OUTPUT_LENGTH),
  });
  return { id, rule: leftOut.rule, evidence, isPrivate: true, program: null };
}
