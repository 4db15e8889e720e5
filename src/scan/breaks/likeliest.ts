import { groupBy, unique } from "../../core/collections.js";
import type { TestChange } from "../../core/scan.js";
import { minimalSubset } from "../../reduce/subset.js";
import type { Fix } from "../fixes/whole.js";

const FEW = 6;
const NEAR_LINES = 2;

const wordsIn = (text: string) => unique(text.match(/\w{3,}/g) ?? []);

/** Says whether an error points at a line, or near it. */
export function pointingOf(error: string): (site: { file: string; line: number }) => boolean {
  const places = [...error.matchAll(/([\w.-]+\.\w+)(?::|", line )(\d+)/g)];
  return ({ file, line }) =>
    places.some(([, name, number]) => `/${file}`.endsWith(`/${name}`) && Math.abs(line - Number(number)) <= NEAR_LINES);
}

/** First the fixes that the error points at, or that share rare words with it. */
export function ranked(fixes: Fix[], { test, error }: TestChange): Fix[] {
  const [said, isPointedAt] = [new Set(wordsIn(`${test} ${error}`)), pointingOf(error)];
  const shared = fixes.map((fix) => ({
    fix,
    words: wordsIn([fix.file, ...fix.hunks.flatMap(({ removed, added }) => [...removed, ...added])].join(" ")).filter(
      (word) => said.has(word),
    ),
  }));
  const uses = groupBy(
    shared.flatMap(({ words }) => words),
    (word) => word,
  );
  const scoreOf = ({ fix, words }: (typeof shared)[number]) =>
    words.reduce((sum, word) => sum + 1 / (uses.get(word)?.length ?? 1), Number(fix.hunks.some(isPointedAt)));
  return shared
    .map((it) => ({ ...it, score: scoreOf(it) }))
    .sort((a, b) => b.score - a.score)
    .map(({ fix }) => fix);
}

/** The fewest of `fixes` with which a test changes. A good guess saves most of the search. */
export async function fewestBreaking(
  fixes: Fix[],
  change: TestChange,
  fails: (some: Fix[]) => Promise<boolean>,
): Promise<Fix[]> {
  const all = ranked(
    fixes.filter(({ isShared }) => !isShared),
    change,
  );
  const guesses = [1, FEW].filter((size) => all.length > 2 * size).map((size) => all.slice(0, size));
  const verdicts = await Promise.all(guesses.map(fails));
  return minimalSubset(guesses[verdicts.indexOf(true)] ?? all, fails);
}
