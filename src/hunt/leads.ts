import { uniqueBy } from "../core/collections.js";
import { RANKS, type Rank } from "../core/finding.js";
import type { Identity } from "../identity/identify.js";
import { isRare, type Suspect, simplestFirst } from "./suspects.js";

/** A suspect with what it looks like before polishing, which may yet take away the trait that it is known by. */
export interface Lead extends Suspect {
  guess: Identity;
  /** The guess with all the traits in the text. Leads that share it nearly always show one bug. */
  look: string;
}

/** Leads that look alike are given up when this many have come to nothing new. */
const MAX_ATTEMPTS = 2;

export const isPromising = (lead: Lead): boolean => lead.guess.rank === "likely" && !isRare(lead);

const order = (rank: Rank) => RANKS.indexOf(rank);

/** The leads that wait to be polished, and the bugs that are known. */
export class Leads {
  private waiting: Lead[] = [];
  private readonly attempts = new Map<string, number>();
  private readonly known = new Map<string, Rank>();

  add(leads: Lead[]): void {
    this.waiting.push(...leads);
  }

  /** The simplest lead of each look that may show something new. Those of an unknown group come first. */
  open(): Lead[] {
    this.waiting = this.waiting.filter(({ look }) => (this.attempts.get(look) ?? 0) < MAX_ATTEMPTS);
    const isKnown = (lead: Lead) => Number(!this.isNews(lead.guess));
    const sorted = this.waiting.toSorted(
      (a, b) => isKnown(a) - isKnown(b) || Number(isPromising(b)) - Number(isPromising(a)) || simplestFirst(a, b),
    );
    return uniqueBy(sorted, ({ look }) => look);
  }

  take(lead: Lead): void {
    this.waiting = this.waiting.filter((other) => other !== lead);
    this.attempts.set(lead.look, (this.attempts.get(lead.look) ?? 0) + 1);
  }

  /** Whether this is an unknown bug, or a better case for a known one. */
  isNews({ group, rank }: Identity): boolean {
    const known = this.known.get(group);
    return !known || order(rank) < order(known);
  }

  /** A lead that was what it looked like speaks for all that look alike. */
  settle(lead: Lead, outcome: Identity): void {
    if (this.isNews(outcome)) this.known.set(outcome.group, outcome.rank);
    if (order(outcome.rank) <= order(lead.guess.rank)) this.attempts.set(lead.look, MAX_ATTEMPTS);
  }
}
