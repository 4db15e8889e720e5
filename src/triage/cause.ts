import type { Observation } from "../core/observation.js";
import type { Language } from "../language/language.js";
import type { Hazard } from "../language/spec.js";

/** Why a fix goes wrong. It holds no program text, seed or version, so it recurs from hunt to hunt. */
export interface Cause {
  /** The kind, or for a change of behaviour its class. */
  class: string;
  /** Whether the outputs differ only in how a type or function is spelled. */
  cosmetic: boolean;
  /** The hazards that the difference needs, sorted by id. */
  hazards: Hazard[];
  /** Why few people would write one of those hazards in the form that is needed. */
  contrived: string | undefined;
  /** With no hazard, the edit with names and literals erased; otherwise empty. */
  shape: string;
}

export const keyOf = (cause: Cause): string =>
  JSON.stringify([
    cause.class,
    cause.cosmetic,
    cause.hazards.map(({ id }) => id),
    Boolean(cause.contrived),
    cause.shape,
  ]);

/** Output and files are two views of one silent change. */
const familyOf = (cause: Cause) => (cause.class === "files" ? "value" : cause.class);

/** Whether a program with `cause` `has` all that `known` needs, and promises no better a rank. */
export const explains = (known: Cause, cause: Cause, has: (hazard: Hazard) => boolean): boolean =>
  familyOf(known) === familyOf(cause) &&
  (!known.cosmetic || cause.cosmetic) &&
  (!known.contrived || Boolean(cause.contrived)) &&
  known.shape === cause.shape &&
  known.hazards.every(has);

export function isCosmetic({ spec }: Language, before: Observation, after: Observation | null): boolean {
  if (!after || before.status !== after.status || before.stdout === after.stdout) return false;
  const spelling = new RegExp(spec.cosmetic);
  const onlySpelling = new RegExp(`^(?:${spec.cosmetic})\\n$`, "s");
  if (onlySpelling.test(before.stdout) && onlySpelling.test(after.stdout)) return true;
  const [left, right] = [before.stdout.split("\n"), after.stdout.split("\n")];
  return (
    left.length === right.length &&
    left.every((line, index) => line === right[index] || spelling.test(line) || spelling.test(right[index] ?? ""))
  );
}
