import { zip } from "../core/collections.js";
import type { Pair, PairRun } from "../language/batch.js";
import type { Workbench } from "../oracle/subject.js";

export interface Compared {
  run: PairRun;
  /** Whether the fixed program compiled only once it was finished. */
  finished: boolean;
}

/** Runs a batch. A fixed program that does not compile is tried again with what its linter leaves to another tool done. */
export async function runFinishing({ language, runner }: Workbench, pairs: Pair[]): Promise<Compared[]> {
  const compared = (await runner.runBatch(pairs)).map((run) => ({ run, finished: false }));
  const retries = zip(pairs, compared).flatMap(([{ original, fixed }, first]) => {
    const [before, after] = first.run;
    if (fixed === null || before?.status !== 0 || after) return [];
    const text = language.module.finishFix?.(fixed) ?? fixed;
    return text === fixed ? [] : { original, fixed: text, first };
  });
  for (const [{ first }, run] of zip(retries, await runner.runBatch(retries))) {
    if (run[1]) Object.assign(first, { run, finished: true });
  }
  return compared;
}
