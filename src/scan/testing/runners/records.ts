import { sumOf } from "./agreement.js";
import { jsonLines } from "./output.js";
import type { Output, Reading, TestResult, Totals } from "./runner.js";

/** A line that a helper writes: a test, or the start or the end of a run. A line with totals is an end too. */
type Entry = Partial<TestResult> & { isStart?: boolean; isEnd?: boolean; totals?: Totals };

const isResult = (entry: Entry): entry is TestResult =>
  [entry.id, entry.name, entry.error, entry.file ?? "", entry.fullName ?? ""].every((it) => typeof it === "string") &&
  /^(passed|failed|skipped)$/.test(String(entry.outcome));

/** `runs` is how many times the runner started, as one command may start it in several processes. */
export function readRecords({ report }: Output): Reading & { runs: number } {
  const entries = jsonLines<Entry>(report(".records"));
  const ends = entries.filter(({ isEnd, totals }) => isEnd || totals);
  const runs = Math.max(1, entries.filter(({ isStart }) => isStart).length);
  const isCutOff = ends.length < runs;
  // Files that run in parallel end in any order, and tests of one name are told apart by theirs.
  const results = entries.filter(isResult).sort((a, b) => (a.file ?? "").localeCompare(b.file ?? ""));
  return { results, totals: sumOf(ends.map(({ totals }) => totals)), isCutOff, runs };
}
