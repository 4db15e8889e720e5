import { unique } from "../core/collections.js";
import type { Random } from "../core/random.js";
import type { Language } from "../language/language.js";
import { type Hazard, loadHazards, type Step } from "../language/spec.js";
import { editsOf, type Form, formsOf, type Site, sitesOf } from "../language/step.js";
import { Focus } from "./focus.js";
import type { Mutation, Seed } from "./mutation.js";

/** Every mutation that one form makes of one seed: each site with each choice from the lists that it names. */
interface Series {
  hazard: Hazard;
  form: Form;
  sites: Site[];
  lists: [name: string, values: string[]][];
  size: number;
  taken: number;
  offset: number;
}

/** A prime, so that stepping by it visits each member of a series once, in a scattered order. */
const STRIDE = 104_729;

/** For each form, the rules in which it alone has made a difference. A sweep passes it from rule to rule. */
export type Experience = Map<Form, Set<string>>;

/** How often a form that worked on other rules is preferred, and for how many of its mutations. */
const PROVEN = { share: 0.6, mutations: 10 };

/** A language's hazards, ready to apply. */
export class Arsenal {
  readonly hazards: { hazard: Hazard; steps: { step: Step; forms: Form[] }[] }[];
  readonly lists: Record<string, string[]>;

  private static readonly byLanguage = new WeakMap<Language, Arsenal>();

  private constructor(readonly language: Language) {
    this.hazards = loadHazards(language.id).map((hazard) => ({
      hazard,
      steps: hazard.steps.map((step) => ({ step, forms: formsOf(step) })),
    }));
    const { lists } = language.values;
    const flatten = (values: string[]): string[] =>
      values.flatMap((value) => {
        const nested = lists[/^@\{(\w+)\}$/.exec(value)?.[1] ?? ""];
        return nested ? flatten(nested) : value;
      });
    this.lists = Object.fromEntries(Object.entries(lists).map(([name, values]) => [name, flatten(values)]));
  }

  static of(language: Language): Arsenal {
    const arsenal = Arsenal.byLanguage.get(language) ?? new Arsenal(language);
    Arsenal.byLanguage.set(language, arsenal);
    return arsenal;
  }
}

/** Deals out each single mutation of one seed once. */
export class Mutator {
  private readonly focus: Focus;
  private readonly present: Set<string>;
  private open: { hazard: Hazard; series: Series[] }[];
  private proven: Series[];

  constructor(
    private readonly arsenal: Arsenal,
    seed: Seed,
    documented: string[],
    random: Random,
    private readonly experience: Experience = new Map(),
  ) {
    this.focus = new Focus(arsenal.language, seed, seed.fixed);
    this.present = new Set(this.focus.tree.find("binding").map((node) => node.text));
    const lists: Record<string, string[]> = { ...arsenal.lists, ...this.focus.lists(), documented };
    const seriesOf = (hazard: Hazard, form: Form, sites: Site[]): Series => {
      const named = form.placeholders.flatMap((name): Series["lists"] => (lists[name] ? [[name, lists[name]]] : []));
      const size = named.reduce((product, [, values]) => product * values.length, sites.length);
      return { hazard, form, sites, lists: named, size, taken: 0, offset: random.below(size) };
    };
    this.open = arsenal.hazards
      .map(({ hazard, steps }) => ({
        hazard,
        series: steps
          .flatMap(({ step, forms }) => {
            const sites = sitesOf(step, this.focus);
            return forms.map((form) => seriesOf(hazard, form, sites));
          })
          .filter(({ size }) => size > 0),
      }))
      .filter(({ series }) => series.length > 0);
    this.proven = this.open.flatMap(({ series }) => series).filter(({ form }) => experience.has(form));
  }

  get exhausted(): boolean {
    return this.open.length === 0;
  }

  /** `promise` weighs a form by how often its programs kept running. Must not be called once exhausted. */
  next(random: Random, promise: (form: Form) => number): Mutation {
    const series = this.choose(random, promise);
    const index = (series.offset + series.taken++ * STRIDE) % series.size;
    if (series.taken === Math.min(series.size, PROVEN.mutations))
      this.proven = this.proven.filter((other) => other !== series);
    if (series.taken === series.size) {
      for (const choice of this.open)
        if (choice.hazard === series.hazard) choice.series = choice.series.filter((other) => other !== series);
      this.open = this.open.filter((other) => other.series.length > 0);
    }
    return this.build(series, index);
  }

  private choose(random: Random, promise: (form: Form) => number): Series {
    if (this.proven.length > 0 && random.chance(PROVEN.share)) {
      // A form that works on every rule needs only a few tries to show that it works here too.
      return random.weighted(
        this.proven,
        ({ form }) => Math.sqrt(this.experience.get(form)?.size ?? 1) * promise(form),
      );
    }
    const { series } = random.weighted(this.open, ({ hazard }) => hazard.weight ?? 1);
    // Long series get more turns, but not so many that they starve the short ones.
    return random.weighted(series, ({ size, form }) => Math.sqrt(size) * promise(form));
  }

  private build({ hazard, form, sites, lists }: Series, index: number): Mutation {
    const { language } = this.arsenal;
    let rest = Math.floor(index / sites.length);
    const chosen: Record<string, string> = {};
    for (const [name, values] of lists) {
      chosen[name] = values[rest % values.length] as string;
      rest = Math.floor(rest / values.length);
    }
    const edits = editsOf(form, sites[index % sites.length] as Site, chosen, this.focus);
    // Only the templates' own words and the fixed lists ask for helpers: a name from the seed or the fix never does.
    const written = [
      ...form.templates.map(([, template]) => template),
      ...lists.map(([name]) => (name in this.arsenal.lists ? chosen[name] : "")),
    ];
    const helpers = unique(language.lexicon.names(written.join(" "))).filter(
      (name) => language.isHelper(name) && !this.present.has(name),
    );
    return { hazard, form, rare: form.step.rare ?? hazard.rare ?? false, edits, helpers };
  }
}
