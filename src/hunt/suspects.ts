import { unique } from "../core/collections.js";
import type { Mutant } from "../generate/mutation.js";
import type { Subject } from "../oracle/subject.js";
import type { Differing } from "../screen/screen.js";
import { keyOf } from "../triage/cause.js";
import { type Case, type Explanations, isPlain } from "../triage/explanations.js";
import { causeOf, type Origin } from "../triage/finding.js";

/** A mutant on which the screen saw a difference. */
export interface Suspect extends Case {
  mutant: Mutant;
  screened: Differing;
  origin: Origin;
  /** Whether each of its mutations is known to be needed. */
  attributed: boolean;
}

/** A cause whose suspects come to nothing this often is left alone. */
const MAX_ATTEMPTS = 3;
const SUSPECTS_PER_CAUSE = 12;

export function suspectOf(subject: Subject, mutant: Mutant, screened: Differing, byDesign = false): Suspect {
  const { mutations, seed, text } = mutant;
  const origin: Origin = {
    source: seed.source,
    byDesign,
    hazards: unique(mutations.map(({ hazard }) => hazard)).sort((a, b) => (a.id < b.id ? -1 : 1)),
    contrived: mutations.find(({ contrived }) => contrived)?.contrived,
  };
  const cause = causeOf(subject, mutant, { ...screened, ...screened.difference }, origin);
  const { fixed, after } = screened;
  return {
    mutant,
    screened,
    origin,
    cause,
    attributed: mutations.length < 2,
    text,
    seedText: seed.unmutated,
    fixed,
    after,
  };
}

export const isPromising = ({ cause, attributed }: Suspect): boolean => attributed && isPlain(cause);

/** A hazard with a sign goes first, because it can then explain the others that show its sign. */
const signOrder = ({ cause }: Suspect) => Number(cause.hazards.some(({ sign }) => !sign));
const weightOf = ({ cause }: Suspect) => Math.max(0, ...cause.hazards.map(({ weight = 1 }) => weight));

const simplestFirst = (a: Suspect, b: Suspect) =>
  Number(isPromising(b)) - Number(isPromising(a)) ||
  a.mutant.mutations.length - b.mutant.mutations.length ||
  Number(b.cause.class === "value") - Number(a.cause.class === "value") ||
  signOrder(a) - signOrder(b) ||
  weightOf(b) - weightOf(a) ||
  a.text.length - b.text.length;

/** The suspects that wait to be examined: the simplest few of each cause that nothing explains yet. */
export class Suspects {
  private readonly waiting = new Map<string, Suspect[]>();
  private readonly attempts = new Map<string, number>();

  constructor(private readonly explanations: Explanations) {}

  add(suspect: Suspect): void {
    const key = keyOf(suspect.cause);
    if ((this.attempts.get(key) ?? 0) >= MAX_ATTEMPTS || this.explanations.covers(suspect)) return;
    const rivals = this.waiting.get(key) ?? [];
    this.waiting.set(key, [...rivals, suspect].sort(simplestFirst).slice(0, SUSPECTS_PER_CAUSE));
  }

  /** The simplest open suspect of each cause, best first. */
  leaders(): Suspect[] {
    for (const [key, suspects] of this.waiting) {
      const first = suspects.findIndex((suspect) => !this.explanations.covers(suspect));
      if (first < 0 || (this.attempts.get(key) ?? 0) >= MAX_ATTEMPTS) this.waiting.delete(key);
      else suspects.splice(0, first);
    }
    return [...this.waiting.values()].flatMap((suspects) => suspects[0] ?? []).sort(simplestFirst);
  }

  /** Counts an attempt at a leader's cause. The next attempt starts from another form of the hazard. */
  take({ cause, mutant }: Suspect): void {
    const key = keyOf(cause);
    const form = mutant.mutations.at(-1)?.form;
    this.attempts.set(key, (this.attempts.get(key) ?? 0) + 1);
    this.waiting.set(key, this.waiting.get(key)?.filter((other) => other.mutant.mutations.at(-1)?.form !== form) ?? []);
  }

  /** Removes and returns the simplest suspect of each cause whose mutations may not all be needed. */
  takeStacks(): Suspect[] {
    const stacks = this.leaders().filter(({ attributed }) => !attributed);
    for (const { cause } of stacks) this.waiting.delete(keyOf(cause));
    return stacks;
  }
}
