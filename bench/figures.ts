/** One row of the result table. */
export interface Figure {
  what: string;
  measured: string;
  target: string;
  met: boolean;
}

export interface Scope {
  /** Whether to measure this linter. */
  includes(tool: string): boolean;
  /** Overrides the length of each hunt, for a quick look. */
  seconds: number | undefined;
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

export const shareOf = (what: string, part: number, whole: number, least: number): Figure => ({
  what,
  measured: `${part} of ${whole} (${Math.round((100 * part) / whole)}%)`,
  target: least === 1 ? "all" : `at least ${least * 100}%`,
  met: part >= least * whole && whole > 0,
});

export const log = (text: string): void => console.error(text);

/** Milliseconds, by what was timed. */
export type Times = Map<string, number>;

/** The median. */
export async function millisecondsOf(work: () => Promise<unknown>, repeats = 1): Promise<number> {
  const all: number[] = [];
  while (all.length < repeats) {
    const began = performance.now();
    await work();
    all.push(performance.now() - began);
  }
  return median(all);
}
