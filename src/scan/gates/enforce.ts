import { relative } from "node:path";
import type { Files } from "../../changes/hunks.js";
import { patchBetween } from "../../changes/patch.js";
import { groupBy, unique, uniqueBy } from "../../core/collections.js";
import type { Break } from "../../core/scan.js";
import { knownSite } from "../../core/site.js";
import { minimalSubset } from "../../reduce/subset.js";
import { shellWord } from "../../report/shell.js";
import { breakOf } from "../breaks/break.js";
import { everywhere } from "../fixes/fixer.js";
import { apartFrom, type Fix, rulesOf, withFixes, withNeeds } from "../fixes/whole.js";
import type { Scanner } from "../scanner.js";
import { type Ask, type Culprit, culpritsAmong, fewestFor, isAt, shows } from "./culprits.js";
import type { Gate } from "./gate.js";
import type { Gates } from "./open.js";

/** Each costs some runs of the gate. The fixes of the others are held back all the same, and say why. */
const MAX_EXAMINED = 12;

const hunksAt = ({ fixes, problem }: Culprit) => {
  const hunks = fixes.flatMap((fix) => fix.hunks);
  return hunks.some((hunk) => isAt(problem, hunk)) ? hunks.filter((hunk) => isAt(problem, hunk)) : hunks;
};

/** Reduces a culprit to the rules and fixes that its problem needs, and confirms it alone. */
async function examine(scanner: Scanner, gate: Gate, { format }: Gates, culprit: Culprit) {
  const { fixer, workspace } = scanner;
  const { sources } = workspace;
  const { problem } = culprit;
  const files = unique(culprit.fixes.map(({ file }) => file));
  // What the formatter does to a file that was not in its style is no fault of a fix.
  const base = await format(new Map(files.map((file) => [file, sources.get(file) ?? ""])));
  const stateOf = async (fixes: Fix[]): Promise<Files> =>
    new Map([...base, ...(await format(withFixes(sources, fixes)))]);
  const ask: Ask = async (fixes, focus) => gate.newProblems(await stateOf(fixes), { base, focus });
  const fails = shows(ask, problem);
  const fixesOf = (rules: string[]) => fixer.fixesOf(everywhere(rules), { files, isFine: true });
  const suspects = unique([
    ...hunksAt(culprit).flatMap(({ rules }) => rules),
    ...rulesOf(withNeeds(culprit.fixes)),
    ...fixer.rules,
  ]);
  const [first = ""] = suspects;
  const isAlone = await fails(await fixesOf([first]));
  if (!isAlone && !(await fails(await fixesOf(suspects)))) return undefined;
  const rules = isAlone ? [first] : await minimalSubset(suspects, async (some) => fails(await fixesOf(some)));
  const fixes = await fewestFor(ask, await fixesOf(rules), problem);
  return { rules, fixes, patch: patchBetween(sources, await format(withFixes(sources, fixes))) };
}

/** One finding for each set of rules that a gate rejects, with all the sites where it does. */
async function breaksOf(scanner: Scanner, gate: Gate, gates: Gates, culprits: Culprit[]): Promise<Break[]> {
  const { name, isForOneFile } = gate.check;
  const reportable = culprits.filter(({ isExact, problem }) => isExact && !problem.isFixable);
  const kinds = [
    ...groupBy(reportable, (it) => `${it.problem.code} ${unique(hunksAt(it).flatMap(({ rules }) => rules))}`).values(),
  ];
  // A baseline that accepts the findings must not pass for accepting these too.
  const untraced = [
    ...culprits.filter(({ isExact, problem }) => !isExact && !problem.isFixable),
    ...kinds.slice(MAX_EXAMINED).flat(),
  ];
  if (untraced.length > 0)
    scanner.tally.leaveUnjudged(
      rulesOf(untraced.flatMap(({ fixes }) => fixes)),
      `${name} has more new problems than were traced, so their fixes are left out.`,
    );
  const examined = await Promise.all(
    kinds.slice(0, MAX_EXAMINED).map(async (alike) => {
      const reduced = await examine(scanner, gate, gates, alike[0] as Culprit);
      return reduced ? [{ ...reduced, alike }] : [];
    }),
  );
  const byRules = [...groupBy(examined.flat(), ({ rules }) => `${rules.toSorted()}`).values()];
  return Promise.all(
    byRules.map((found) => {
      const { rules, fixes, patch } = found[0] as (typeof found)[number];
      const all = found.flatMap(({ alike }) => alike);
      const path = relative(scanner.workspace.place.folder, all[0]?.problem.file ?? "");
      const command = gate.check.command + (isForOneFile ? ` ${shellWord(`./${path}`)}` : "");
      const changes = all.map(({ problem: { file, text } }) => ({
        test: file ? `${name}: ${file}` : name,
        now: "fails" as const,
        error: text,
      }));
      const sites = uniqueBy(all.flatMap(hunksAt).map(knownSite), JSON.stringify);
      const leftOut = { rule: rules[0] ?? "", sites, tests: unique(changes.map(({ test }) => test)) };
      return breakOf(scanner, everywhere(rules), fixes, { rules, patch, command, gate: name, changes, leftOut });
    }),
  );
}

/**
 * The fixes that must go for every gate to be no worse than before, each with why. With `isReported`, they are
 * findings too. That is for all the fixes together, as what only a part of them does is not the linter's doing.
 */
export async function rejectedByGates(
  scanner: Scanner,
  gates: Gates,
  fixes: Fix[],
  isReported: boolean,
): Promise<Map<Fix, string>> {
  const rejected = new Map<Fix, string>();
  const stateOf = (some: Fix[]) => gates.format(withFixes(scanner.workspace.sources, some));
  const searches = await Promise.all(
    gates.working.map(async (gate) => {
      const culprits = await culpritsAmong(
        async (some, focus) => gate.newProblems(await stateOf(some), { focus }),
        apartFrom(fixes, []),
      );
      return { gate, culprits, breaks: isReported ? await breaksOf(scanner, gate, gates, culprits) : [] };
    }),
  );
  for (const { gate, culprits, breaks } of searches) {
    for (const broken of breaks) scanner.tally.add(broken);
    for (const { fixes: own, problem, isExact } of culprits) {
      const words = `With ${isExact ? "it" : "the fixes to this file"}, ${gate.check.name} has a new problem: ${problem.text.split("\n")[0]}`;
      for (const fix of own) rejected.set(fix, rejected.get(fix) ?? words);
    }
  }
  return rejected;
}
