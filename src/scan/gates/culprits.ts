import { lineAfter } from "../../changes/hunks.js";
import { groupBy } from "../../core/collections.js";
import type { Hunk } from "../../core/scan.js";
import { minimalSubset } from "../../reduce/subset.js";
import { apartFrom, type Fix } from "../fixes/whole.js";
import { isSameProblem, type Traced } from "./gate.js";

/** Fixes without which a problem is gone. */
export interface Culprit {
  fixes: Fix[];
  problem: Traced;
  /** False where they are all of a file's, as there were too many problems to search for each. */
  isExact: boolean;
}

/** The new problems with these fixes applied. */
export type Ask = (fixes: Fix[], focus?: string[]) => Promise<Traced[]>;

/** A search costs about ten runs of the gate. Quick gates get more of them. */
const SEARCHES = { least: 6, seconds: 20, ofFiles: 8 };

export const isAt = ({ file, first, last }: Traced, hunk: Hunk): boolean =>
  hunk.file === file && hunk.line <= last && first < Math.max(lineAfter(hunk), hunk.line + 1);

function nearestFirst(fixes: Fix[], problem: Traced): Fix[] {
  const distance = ({ file, hunks }: Fix) =>
    file === problem.file
      ? Math.min(...hunks.map(({ line }) => Math.abs(line - problem.first)))
      : Number.MAX_SAFE_INTEGER;
  return fixes
    .filter(({ isShared }) => !isShared)
    .map((fix) => ({ fix, far: distance(fix) }))
    .sort((a, b) => a.far - b.far)
    .map(({ fix }) => fix);
}

export const shows = (ask: Ask, problem: Traced) => async (fixes: Fix[]) =>
  (await ask(fixes, problem.file ? [problem.file] : undefined)).some(
    (it) =>
      it.file === problem.file && it.code === problem.code && (isSameProblem(it, problem) || it.text === problem.text),
  );

/** The fewest of `fixes` that bring a problem on. Most often that is the nearest one. */
export async function fewestFor(ask: Ask, fixes: Fix[], problem: Traced): Promise<Fix[]> {
  const [fails, all] = [shows(ask, problem), nearestFirst(fixes, problem)];
  if (await fails(all.slice(0, 1))) return all.slice(0, 1);
  const own = all.filter(({ file }) => file === problem.file);
  return minimalSubset(own.length > 0 && own.length < all.length && (await fails(own)) ? own : all, fails);
}

/** Takes fixes out until the gate has no new problem, and says which. */
export async function culpritsAmong(ask: Ask, fixes: Fix[]): Promise<Culprit[]> {
  const culprits: Culprit[] = [];
  const without = (found: Culprit[]) =>
    apartFrom(
      fixes,
      [...culprits, ...found].flatMap((it) => it.fixes),
    );
  const began = performance.now();
  const tried = new Set<Fix>();
  const searches = { ofFixes: 0, ofFiles: 0 };

  /** Most problems lie on the lines of their fix, and one run shows for all of them whether they go with it. */
  async function onTheSpot(kept: Fix[], problems: Traced[]): Promise<Culprit[]> {
    const byFile = groupBy(
      kept.filter((fix) => !tried.has(fix)),
      ({ file }) => file,
    );
    const guesses = problems.flatMap((problem) => {
      const fix = byFile.get(problem.file)?.find(({ hunks }) => hunks.some((hunk) => isAt(problem, hunk)));
      return fix ? { fixes: [fix], problem, isExact: true } : [];
    });
    for (const guess of guesses) tried.add(guess.fixes[0] as Fix);
    const left = guesses.length > 0 ? await ask(without(guesses)) : [];
    return guesses.filter(({ problem }) => !left.some((it) => isSameProblem(it, problem)));
  }

  async function afar(kept: Fix[], problems: Traced[]): Promise<Culprit[]> {
    const problem = problems[0] as Traced;
    if (searches.ofFixes++ < SEARCHES.least || performance.now() - began < SEARCHES.seconds * 1000)
      return [{ fixes: await fewestFor(ask, kept, problem), problem, isExact: true }];
    const byFile = groupBy(kept, ({ file }) => file);
    const inOwnFile = problems.flatMap((it) =>
      byFile.has(it.file) ? { fixes: byFile.get(it.file) ?? [], problem: it, isExact: false } : [],
    );
    if (inOwnFile.length > 0) return inOwnFile;
    const files =
      searches.ofFiles++ < SEARCHES.ofFiles
        ? await minimalSubset([...byFile.values()], (some) => shows(ask, problem)(some.flat()))
        : [kept];
    return [{ fixes: files.flat(), problem, isExact: false }];
  }

  for (let kept = fixes; kept.length > 0; kept = without([])) {
    const problems = await ask(kept);
    if (problems.length === 0) break;
    const found = await onTheSpot(kept, problems);
    culprits.push(...(found.length > 0 ? found : await afar(kept, problems)));
  }
  return culprits;
}
