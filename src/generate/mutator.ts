import { unique } from "../core/collections.js";
import type { Random } from "../core/random.js";
import type { Language } from "../language/language.js";
import { type Hazard, loadHazards, type Step } from "../language/spec.js";
import { editsOf, type Form, formsOf, type Site, sitesOf } from "../language/step.js";
import { Focus } from "./focus.js";
import type { Mutation, Seed } from "./mutation.js";

/** Every mutation that one form makes of one seed: each site with each choice from the lists that it names. */
interface Series {
  form: Form;
  sites: Site[];
  lists: [name: string, values: string[]][];
  size: number;
  taken: number;
  offset: number;
}

/** A prime, so that stepping by it visits each member of a series once, in a scattered order. */
const STRIDE = 104_729;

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

  constructor(
    private readonly arsenal: Arsenal,
    seed: Seed,
    documented: string[],
    random: Random,
  ) {
    this.focus = new Focus(arsenal.language, seed, seed.fixed);
    this.present = new Set(this.focus.tree.find("binding").map((node) => node.text));
    const lists: Record<string, string[]> = { ...arsenal.lists, ...this.focus.lists(), documented };
    const seriesOf = (form: Form, sites: Site[]): Series => {
      const named = form.placeholders.flatMap((name): Series["lists"] => (lists[name] ? [[name, lists[name]]] : []));
      const size = named.reduce((product, [, values]) => product * values.length, sites.length);
      return { form, sites, lists: named, size, taken: 0, offset: random.below(size) };
    };
    this.open = arsenal.hazards
      .map(({ hazard, steps }) => ({
        hazard,
        series: steps
          .flatMap(({ step, forms }) => {
            const sites = sitesOf(step, this.focus);
            return forms.map((form) => seriesOf(form, sites));
          })
          .filter(({ size }) => size > 0),
      }))
      .filter(({ series }) => series.length > 0);
  }

  get exhausted(): boolean {
    return this.open.length === 0;
  }

  /** `promise` weighs a form by how often its programs kept running. Must not be called once exhausted. */
  next(random: Random, promise: (form: Form) => number): Mutation {
    const choice = random.weighted(this.open, ({ hazard }) => hazard.weight ?? 1);
    // Long series get more turns, but not so many that they starve the short ones.
    const series = random.weighted(choice.series, ({ size, form }) => Math.sqrt(size) * promise(form));
    const index = (series.offset + series.taken++ * STRIDE) % series.size;
    if (series.taken === series.size) {
      choice.series = choice.series.filter((other) => other !== series);
      this.open = this.open.filter((other) => other.series.length > 0);
    }
    return this.build(choice.hazard, series, index);
  }

  private build(hazard: Hazard, { form, sites, lists }: Series, index: number): Mutation {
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
    return { hazard, form, contrived: form.step.contrived ?? hazard.contrived, edits, helpers };
  }
}
