import { clipped } from "../core/text.js";
import { type Mechanism, TITLES } from "./mechanism.js";
import type { Rewrite } from "./rewrite.js";
import { errorOf, linesOf } from "./witness.js";

const MAX_QUOTED = { code: 60, message: 100 };
/** The titles that end in what the bug needs, and not in its culprit. */
const BY_NEED = [
  "crash",
  "line-break-mishandled",
  "characters-miscounted",
  "preprocessor-mishandled",
  "invalid-code",
  "raises",
  "result-changed",
];

/** On one line, as a span of Markdown: its fence is longer than any run of backticks in it. */
function quoted(text: string, length = MAX_QUOTED.code): string {
  const line = clipped(text.trim().replace(/\s+/g, " "), length);
  const longest = Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, padding] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + padding + line + padding + fence;
}

export function titleOf({ id, culprit = "", needs }: Mechanism): string {
  const about = culprit.trim() ? quoted(culprit) : "the code";
  const clause = needs ? `where ${needs}` : `${id === "result-changed" ? "of" : "on"} ${about}`;
  return TITLES[id](BY_NEED.includes(id) ? clause : about);
}

function printedDifference({ witness: { before, after } }: Rewrite): string {
  const [left, right] = [linesOf(before.stdout), linesOf(after?.stdout)];
  const at = left.concat("").findIndex((line, index) => line !== right[index]);
  const [old, now] = [left[at]?.trim(), right[at]?.trim()];
  if (old === now || (old && now && quoted(old) === quoted(now))) return "the program prints something else";
  if (!old) return `the program also prints ${quoted(now ?? "")}`;
  return now
    ? `the program prints ${quoted(now)} instead of ${quoted(old)}`
    : `the program no longer prints ${quoted(old)}`;
}

function consequenceOf(rewrite: Rewrite): string {
  const { witness, traits } = rewrite;
  const { kind, change, before, after } = witness;
  if (kind === "syntax")
    return `the result is not valid ${witness.extension === "ts" ? "TypeScript" : traits.spec.name}`;
  if (kind === "fixpoint") return "the linter goes on fixing without end";
  if (kind === "crash") return "the linter crashes";
  if (change === "value") return printedDifference(rewrite);
  if (change === "files") return "the program writes something else to its files";
  if (change === "hang") return "the program never ends";
  if (after?.error) return `the program fails with ${quoted(errorOf(witness), MAX_QUOTED.message)}`;
  return before.error
    ? `the program no longer fails with ${quoted(before.error)}`
    : `the program exits with ${after?.status}`;
}

/** The edit and what comes of it, in one sentence. */
export function summaryOf(rewrite: Rewrite, { needs }: Mechanism): string {
  const { oldText, newText } = rewrite;
  const [from, to] = [quoted(oldText), quoted(newText ?? "")];
  const edit = !oldText.trim() ? `adds ${to}` : !newText?.trim() ? `removes ${from}` : `turns ${from} into ${to}`;
  const isTelling = newText !== undefined && from !== to;
  const clauses = `${needs ? `where ${needs}, ` : ""}${isTelling ? `the fix ${edit}, and ` : ""}${consequenceOf(rewrite)}`;
  return `${clauses.charAt(0).toUpperCase()}${clauses.slice(1)}.`;
}
