import { unique, uniqueBy } from "../core/collections.js";
import type { Mutant } from "../generate/mutation.js";
import { classOf } from "../oracle/difference.js";
import type { Differing } from "../screen/screen.js";

/** A mutant on which the screen saw a difference. */
export interface Suspect {
  program: Mutant;
  screened: Differing;
  /** Whether each of its mutations is known to be needed. */
  attributed: boolean;
}

/** How many suspects of one bucket are ever looked at. */
const SUSPECTS_PER_BUCKET = 8;

export const hazardsOf = ({ program }: Suspect) =>
  unique(program.mutations.map(({ hazard }) => hazard)).sort((a, b) => (a.id < b.id ? -1 : 1));

export const isRare = ({ program }: Suspect): boolean => program.mutations.some(({ rare }) => rare);

const outcomeOf = ({ screened: { difference } }: Suspect) => `${classOf(difference)} ${difference.error}`;

const bucketOf = (suspect: Suspect) =>
  [outcomeOf(suspect), isRare(suspect), ...hazardsOf(suspect).map(({ id }) => id)].join(" ");

export const simplestFirst = (a: Suspect, b: Suspect): number =>
  Number(isRare(a)) - Number(isRare(b)) ||
  a.program.mutations.length - b.program.mutations.length ||
  Number(b.screened.difference.change === "value") - Number(a.screened.difference.change === "value") ||
  a.program.text.length - b.program.text.length;

/**
 * A sample of the screen's many suspects: the simplest few for each outcome and set of hazards, each of another form.
 * The buckets only spread the effort. Which suspects show one bug is for `identify` to say.
 */
export class Suspects {
  private readonly waiting = new Map<string, Suspect[]>();
  private readonly taken = new Map<string, Suspect[]>();
  /** Each hazard that gives an outcome by itself. */
  private readonly sufficient = new Set<string>();

  add(suspect: Suspect): void {
    const key = bucketOf(suspect);
    const taken = this.taken.get(key) ?? [];
    const formOf = ({ program }: Suspect) => program.mutations.at(-1)?.form ?? program.seed;
    if (taken.some((other) => formOf(other) === formOf(suspect) && other.attributed >= suspect.attributed)) return;
    const [only, ...others] = hazardsOf(suspect);
    if (only && others.length === 0) this.sufficient.add(`${outcomeOf(suspect)} ${only.id}`);
    const rivals = [...(this.waiting.get(key) ?? []), suspect].sort(simplestFirst);
    this.waiting.set(key, uniqueBy(rivals, formOf).slice(0, Math.max(0, SUSPECTS_PER_BUCKET - taken.length)));
  }

  /** Removes and returns the suspects whose mutations are all needed. */
  takeAttributed(): Suspect[] {
    return this.take((suspects) => suspects.filter(({ attributed }) => attributed));
  }

  /** Removes and returns the simplest stack of each bucket, unless one of its hazards is known to do that alone. */
  takeStacks(): Suspect[] {
    const isNews = (suspect: Suspect) =>
      !hazardsOf(suspect).some(({ id }) => this.sufficient.has(`${outcomeOf(suspect)} ${id}`));
    return this.take((suspects) => suspects.filter((it) => !it.attributed && isNews(it)).slice(0, 1));
  }

  private take(choose: (suspects: Suspect[]) => Suspect[]): Suspect[] {
    return [...this.waiting].flatMap(([key, suspects]) => {
      const chosen = choose(suspects);
      this.waiting.set(
        key,
        suspects.filter((suspect) => !chosen.includes(suspect)),
      );
      this.taken.set(key, [...(this.taken.get(key) ?? []), ...chosen]);
      return chosen;
    });
  }
}
