import type { Finding } from "../core/finding.js";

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

/** The fixed program's uncaught error with its message, or else what the compiler says against it. */
export function errorOf({ after, complaint }: Witness): string {
  if (!after?.error) return (!after && complaint) || "";
  const named = new RegExp(`\\b${after.error.replace(/\W/g, "\\$&")}\\b`);
  const lines = after.stderr.split("\n").filter((line) => named.test(line));
  // A trace also shows the code that raises it, and the function that makes it.
  return lines.findLast((line) => /^\S/.test(line))?.trim() ?? after.error;
}

export const linesOf = (output = ""): string[] => (output ? output.replace(/\n$/, "").split("\n") : []);

/** Whether the outputs hold the same words, in another order. */
export function isReordering({ before, after, change }: Witness): boolean {
  const words = (output = "") => output.match(/\w+|\S/g)?.sort();
  return (
    change === "value" && Boolean(before.stdout.trim()) && String(words(before.stdout)) === String(words(after?.stdout))
  );
}
