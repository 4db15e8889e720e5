import pLimit from "p-limit";
import { groupBy, unique, zip } from "../core/collections.js";
import { NO_STATS, type Stats } from "../core/event.js";
import { CORES } from "../core/machine.js";
import { Explorer, type Fate } from "../generate/explorer.js";
import { type Mutant, mutate, type Seed } from "../generate/mutation.js";
import type { Experience } from "../generate/mutator.js";
import { Seen } from "../generate/seen.js";
import { codeBlocks } from "../generate/sources.js";
import { classOf } from "../oracle/difference.js";
import type { Subject } from "../oracle/subject.js";
import type { Screen, Screened } from "../screen/screen.js";
import type { Investigator } from "./investigator.js";
import type { Seeding } from "./seeding.js";

/**
 * The batches of each round, and their share of a full batch: small at first, for early feedback and an early
 * finding. They do not depend on the number of cores, so neither do the findings.
 */
const ROUNDS = [
  { batches: 2, share: 1 / 4 },
  { batches: 4, share: 1 / 2 },
  { batches: 8, share: 1 },
] as const;
const LATER_ROUNDS = { batches: 16, share: 1 };
const MAX_DOCUMENTED_NAMES = 30;

export interface Allowance {
  seconds: number;
  programs: number;
  /** Batches at a time. By default one more than the cores, so that none idles while a batch is prepared. */
  workers?: number;
}

const fateOf = (screened: Screened): Fate =>
  screened.verdict === "same"
    ? { type: "survived", fixed: screened.fixed }
    : { type: screened.verdict === "differs" ? "differed" : "wasted" };

/** The names in a rule's docs are the functions and parameters that it is likely to treat specially. */
function documentedNames({ rule, language }: Subject): string[] {
  const inline = rule.docs.match(/(?<!`)`[^`\n]+`/g) ?? [];
  const code = [
    ...inline,
    ...codeBlocks(rule.docs, language).map(({ text }) => language.lexicon.withoutLiterals(text)),
  ];
  return unique(language.lexicon.names(code.join(" "))).slice(0, MAX_DOCUMENTED_NAMES);
}

/** Mutates and screens in rounds, on all cores, and hands what differs to the investigator. */
export class Search {
  readonly stats: Stats = { ...NO_STATS };
  /** Whether the last round found no new program to try. */
  exhausted = false;
  rounds = 0;
  /** One for each set of rule options, because a linter takes only one set at a time. */
  private explorers = new Map<string | undefined, Explorer>();
  private batches = 0;
  private readonly compared = new Seen();
  private readonly ownClass = new Map<Seed, string>();

  constructor(
    private readonly subject: Subject,
    private readonly screen: Screen,
    private readonly investigator: Investigator,
    private readonly randomSeed: number,
    private readonly experience: Experience,
  ) {}

  /** Leaves any earlier seeds for these. The counts go on. */
  startFrom({ seeds, differing }: Seeding): void {
    const { subject, investigator, randomSeed, experience } = this;
    this.rounds = 0;
    this.exhausted = seeds.length === 0;
    // What this hunt learns is for later ones, so that its own order of programs stays fixed.
    const learned: Experience = new Map(experience);
    const documented = documentedNames(subject);
    const byOptions = [...groupBy(seeds, ({ options }) => options)];
    this.explorers = new Map(
      byOptions.map(([options, alike]) => [
        options,
        new Explorer(subject.language, alike, documented, randomSeed, learned),
      ]),
    );
    // A seed has been fixed and run too.
    for (const { text, fixed } of seeds)
      if (fixed !== text && this.compared.add(subject.language.lexicon.withoutNames(text))) this.stats.compared++;
    for (const { seed, screened } of differing) {
      this.ownClass.set(seed, classOf(screened.difference));
      investigator.nominate(mutate(subject.language, seed, []), screened);
    }
  }

  within({ seconds, programs }: Allowance): boolean {
    return !this.exhausted && this.stats.seconds < seconds && this.stats.generated < programs;
  }

  async round(allowance: Allowance, progressed: () => void): Promise<void> {
    const { stats, subject } = this;
    const { batches, share } = ROUNDS[this.rounds++] ?? LATER_ROUNDS;
    const size = Math.ceil(subject.language.spec.harness.programs * share);
    const zero = performance.now() - stats.seconds * 1000;
    const tick = () => {
      stats.seconds = (performance.now() - zero) / 1000;
    };
    const batch = async () => {
      tick();
      if (!this.within(allowance)) return [];
      const mutants = this.nextExplorer().next(Math.min(size, allowance.programs - stats.generated));
      stats.generated += mutants.length;
      const results = zip(mutants, await this.screen(mutants));
      for (const [mutant, screened] of results) this.count(mutant, screened);
      progressed();
      return results;
    };
    const results = (await pLimit(allowance.workers ?? CORES + 1).map(Array.from({ length: batches }), batch)).flat();
    // Feedback waits for the round's end and keeps its order, so that timing cannot change what comes next.
    for (const [mutant, screened] of results) {
      this.explorers.get(mutant.options)?.learn(mutant, fateOf(screened));
      if (screened.verdict !== "differs" || this.ownClass.get(mutant.seed) === classOf(screened.difference)) continue;
      this.investigator.nominate(mutant, screened);
      const [only, ...others] = mutant.mutations;
      if (only && others.length === 0)
        this.experience.set(only.form, new Set(this.experience.get(only.form)).add(subject.rule.id));
    }
    this.exhausted = results.length === 0 && this.within(allowance);
    tick();
  }

  /** The first set of options gets two batches in three, and the others take turns at the third. */
  private nextExplorer(): Explorer {
    const [first, ...others] = this.explorers.values();
    const turn = this.batches++;
    return ((turn % 3 === 2 && others[Math.floor(turn / 3) % others.length]) || first) as Explorer;
  }

  private count({ text }: Mutant, screened: Screened): void {
    if (screened.verdict === "differs") this.stats.suspects++;
    const ranBoth = screened.verdict === "same" || (screened.verdict === "differs" && screened.after !== null);
    if (ranBoth && this.compared.add(this.subject.language.lexicon.withoutNames(text))) this.stats.compared++;
  }
}
