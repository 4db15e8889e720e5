import { createRandom, type Random } from "../core/random.js";
import type { Language } from "../language/language.js";
import type { Form } from "../language/step.js";
import { type Mutant, type Mutation, mutate, type Seed, seedFrom } from "./mutation.js";
import { Arsenal, type Experience, Mutator } from "./mutator.js";
import { Seen } from "./seen.js";

/** What became of a mutant: it ran the same after the fix, it differed, or it was not fixed or did not run. */
export type Fate = { type: "survived"; fixed: string } | { type: "differed" } | { type: "wasted" };

/** One seed's share of the search. */
interface Line {
  seed: Seed;
  mutator: Mutator;
  /** The single mutations that kept running and kept the fix right, by hazard. */
  survivors: Mutation[][];
}

const SINGLE_SHARE = 0.6;
const OFFSPRING_SHARE = 0.15;
const MAX_STACK = 3;
const MAX_OFFSPRING = 24;
const MAX_SURVIVORS_PER_HAZARD = 200;
const MAX_SEED_LENGTH = 700;
const PROGRAMS_PER_OFFSPRING = 800;
/** Gives up on a batch after this many repeats for each program asked for. */
const PATIENCE = 4;

/**
 * Chooses the programs of a hunt: single hazards on each seed, stacks of those that survived alone, and hazards on
 * offspring (survivors made into seeds). It reads no clock, so the same feedback gives the same programs.
 */
export class Explorer {
  private readonly arsenal: Arsenal;
  private readonly random: Random;
  /** Single hazards come in an order of their own, so that the plainest bugs are found under every random seed. */
  private readonly systematic = createRandom(0);
  private readonly founders: Line[];
  private readonly offspring: Line[] = [];
  private readonly trials = new Map<Form, { tried: number; ran: number }>();
  private readonly seen = new Seen();
  private untilOffspring = PROGRAMS_PER_OFFSPRING;

  constructor(
    private readonly language: Language,
    seeds: Seed[],
    private readonly documented: string[],
    randomSeed: number,
    private readonly experience?: Experience,
  ) {
    this.arsenal = Arsenal.of(language);
    this.random = createRandom(randomSeed);
    this.founders = seeds.map((seed) => this.lineOf(seed, this.systematic));
  }

  /** Up to `count` programs that it has not given before. */
  next(count: number): Mutant[] {
    const mutants: Mutant[] = [];
    const fillTo = (size: number, make: () => Mutant | undefined) => {
      for (let tries = 0; mutants.length < size && tries < count * PATIENCE; tries++) {
        const mutant = make();
        if (!mutant) return;
        if (this.seen.add(`${mutant.extension} ${mutant.text}`)) mutants.push(mutant);
      }
    };
    fillTo(count * SINGLE_SHARE, () => this.single(this.founders, this.systematic));
    fillTo(Math.min(count, mutants.length + count * OFFSPRING_SHARE), () => this.single(this.offspring, this.random));
    const fertile = [...this.founders, ...this.offspring].filter(({ survivors }) => survivors.length > 1);
    if (fertile.length > 0) fillTo(count, () => this.stack(this.random.pick(fertile)));
    else fillTo(count, () => this.single(this.founders, this.systematic));
    return mutants;
  }

  learn(mutant: Mutant, fate: Fate): void {
    const { seed, mutations } = mutant;
    const [newest, ...stacked] = mutations.slice(seed.inherited.length);
    if (!newest) return;
    const isFounder = seed.inherited.length === 0;
    if (stacked.length === 0 && isFounder) this.count(newest.form, fate);
    this.untilOffspring--;
    if (fate.type !== "survived") return;
    const line = (isFounder ? this.founders : this.offspring).find((candidate) => candidate.seed === seed);
    if (line && stacked.length === 0) this.keep(line, newest);
    if (this.untilOffspring <= 0 && isFounder && stacked.length === 0) this.breed(mutant, fate.fixed);
  }

  private lineOf(seed: Seed, random: Random): Line {
    return { seed, mutator: new Mutator(this.arsenal, seed, this.documented, random, this.experience), survivors: [] };
  }

  private single(lines: Line[], random: Random): Mutant | undefined {
    const open = lines.filter(({ mutator }) => !mutator.exhausted);
    if (open.length === 0) return undefined;
    const { seed, mutator } = random.pick(open);
    return mutate(this.language, seed, [...seed.inherited, mutator.next(random, this.promise)]);
  }

  private stack({ seed, survivors }: Line): Mutant {
    const pick = () => this.random.pick(this.random.weighted(survivors, ([first]) => first?.hazard.weight ?? 1));
    const mutations = Array.from({ length: 2 + this.random.below(MAX_STACK - 1) }, pick);
    return mutate(this.language, seed, [...seed.inherited, ...mutations]);
  }

  private readonly promise = (form: Form): number => {
    const { tried = 0, ran = 0 } = this.trials.get(form) ?? {};
    return (ran + 2) / (tried + 2);
  };

  private count(form: Form, fate: Fate): void {
    const { tried = 0, ran = 0 } = this.trials.get(form) ?? {};
    this.trials.set(form, { tried: tried + 1, ran: ran + Number(fate.type !== "wasted") });
  }

  private keep({ survivors }: Line, mutation: Mutation): void {
    const alike = survivors.find(([first]) => first?.hazard === mutation.hazard);
    if (!alike) survivors.push([mutation]);
    else if (alike.length < MAX_SURVIVORS_PER_HAZARD) alike.push(mutation);
    else alike[this.random.below(alike.length)] = mutation;
  }

  /** A survivor becomes a seed, so that hazards reach into the text that other hazards wrote. */
  private breed(mutant: Mutant, fixed: string): void {
    if (mutant.text.length > MAX_SEED_LENGTH || mutant.mutations.some(({ rare }) => rare)) return;
    this.offspring.push(this.lineOf(seedFrom(this.language, mutant, fixed), this.random));
    if (this.offspring.length > MAX_OFFSPRING) this.offspring.shift();
    this.untilOffspring = PROGRAMS_PER_OFFSPRING;
  }
}
