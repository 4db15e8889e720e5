import type { Change, Kind } from "../core/finding.js";
import type { Observation } from "../core/observation.js";

/** What a fix did wrong, as far as observations can tell. */
export interface Difference {
  kind: Kind;
  change: Change | null;
  /** The type of the error that the fixed program dies of. */
  error: string | null;
  /** In the screen: whether it shows only after another tool has finished the fix. */
  finished?: true;
}

export const failureOf = (kind: Exclude<Kind, "behaviour">): Difference => ({ kind, change: null, error: null });

function sameFiles(a: Observation["files"], b: Observation["files"]): boolean {
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => a[name] === b[name]);
}

/** The loudest way in which two runs differ, or null where they do not. */
export function changeBetween(before: Observation, after: Observation): Change | null {
  // How far a hanging program got depends on the clock.
  if (before.status === "hang" || after.status === "hang") return before.status === after.status ? null : "hang";
  if (before.error !== after.error) return "error";
  if (before.status !== after.status) return "status";
  if (before.stdout !== after.stdout) return "value";
  return sameFiles(before.files, after.files) ? null : "files";
}

export function differenceBetween(before: Observation, after: Observation): Difference | null {
  const change = changeBetween(before, after);
  return change && { kind: "behaviour", change, error: change === "error" ? after.error : null };
}

/** The kind of a difference, or how behaviour changed. */
export const classOf = ({ kind, change }: Pick<Difference, "kind" | "change">): string => change ?? kind;

/** Stricter than the class, so that reduction cannot turn one error into another, nor make a fix need another tool. */
export const sameDifference = (a: Difference, b: Difference): boolean =>
  classOf(a) === classOf(b) && a.error === b.error && a.finished === b.finished;
