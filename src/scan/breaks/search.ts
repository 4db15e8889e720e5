import { basename, parse } from "node:path";
import { zip } from "../../core/collections.js";
import type { Break, TestChange } from "../../core/scan.js";
import { everywhere, type Plan } from "../fixes/fixer.js";
import type { Scanner } from "../scanner.js";
import type { Witnesses } from "../testing/referee.js";
import { examine, type Round } from "./examine.js";
import { guiltySets } from "./guilty-sets.js";

interface Outcome {
  /** The rules that are not known to break anything. */
  remaining: string[];
  /** Whether those pass the tests together. */
  isCleared: boolean;
}

const MAX_SUSPECTS = 3;
const NEAR_LINES = 2;
const MAX_FRUITLESS_ROUNDS = 4;
const WHY_UNJUDGED = {
  together: "These rules break the tests only together. Scan without --each to find which.",
  flaky: "The tests are too flaky to tell which of these rules breaks them.",
};

/** The rules that report on a line which an error points at. */
function suspectsAmong({ fixer }: Scanner, { isOfTests }: Round, rules: string[], changes: TestChange[]): string[] {
  const errors = changes
    .slice(0, 10)
    .map(({ error }) => error)
    .join("\n");
  const places = [...errors.matchAll(/([\w.-]+\.\w+)(?::|", line )(\d+)/g)].map(([, file, line]) => ({
    file,
    line: Number(line),
  }));
  const isPointedAt = (rule: string) =>
    fixer
      .reportsOf(rule, isOfTests)
      .some((site) =>
        places.some(({ file, line }) => basename(site.file) === file && Math.abs(site.line - line) <= NEAR_LINES),
      );
  return rules.filter(isPointedAt).slice(0, MAX_SUSPECTS);
}

/**
 * The rules to search among, and how to ask about them. If the fixes to the files that the failing tests mention are
 * enough to break them, the other files and the rules that change only those are left out.
 */
async function narrowed(
  { fixer, referee }: Scanner,
  round: Round,
  rules: string[],
  changes: TestChange[],
  witnesses?: Witnesses,
) {
  const mentions = changes.map(({ test, error }) => `${test} ${error}`).join("\n");
  const changed = fixer.filesOf(rules, round.isOfTests);
  const files = changed.filter((file) => mentions.includes(parse(file).name));
  const asking = (only?: string[]) => async (some: string[]) =>
    (await referee.judge({ files: await fixer.apply(round.planOf(some), { files: only }) }, witnesses)).length > 0;
  const near = rules.filter((rule) => fixer.filesOf([rule], round.isOfTests).some((file) => files.includes(file)));
  const isSmaller = round.isOfTests || files.length <= changed.length / 2;
  const isEnough = near.length > 0 && isSmaller && (await asking(files)(near));
  return isEnough ? { rules: near, breaks: asking(files) } : { rules, breaks: asking() };
}

/** The files of tests that a break is about, where its rule has fixes in others too. */
function blamedFiles({ fixer }: Scanner, { hunks, leftOut }: Break): string[] | undefined {
  const all = fixer.filesOf([leftOut.rule], true);
  const failing = leftOut.tests?.join("\n") ?? "";
  const blamed = all.filter((file) => hunks.some((hunk) => hunk.file === file) || failing.includes(parse(file).name));
  return blamed.length > 0 && blamed.length < all.length ? blamed : undefined;
}

/**
 * Confirms and reports each set, and gives the rules that it puts out of the patch, with the number of verdicts.
 * The first time that a rule breaks a test by fixing it, it may go on in the other files. `spared` holds those rules.
 */
async function convict(scanner: Scanner, round: Round, sets: string[][], witnesses?: Witnesses, spared?: Set<string>) {
  const { fixer, tally } = scanner;
  const out: string[] = [];
  const results = await Promise.all(sets.map((rules) => examine(scanner, round, rules, witnesses)));
  for (const [rules, broken] of zip(sets, results)) {
    if (typeof broken === "string") {
      tally.leaveUnjudged(rules, broken);
      out.push(...rules);
    } else if (broken) {
      const { leftOut } = broken;
      const files = spared && !spared.has(leftOut.rule) ? blamedFiles(scanner, broken) : undefined;
      spared?.add(leftOut.rule);
      if (files) fixer.leaveOut(leftOut.rule, files);
      else out.push(leftOut.rule);
      tally.add({
        ...broken,
        leftOut: { ...leftOut, sites: leftOut.sites.filter(({ file }) => files?.includes(file) ?? true) },
      });
    }
  }
  return { out, verdicts: results.filter(Boolean).length };
}

/** Tests all rules together, takes out those that break something, and repeats until the rest pass. */
async function tryTogether(scanner: Scanner, round: Round, all: string[]): Promise<Outcome> {
  const { fixer, referee } = scanner;
  const stateOf = async (rules: string[]) => ({ files: await fixer.apply(round.planOf(rules)) });
  const judge = async (rules: string[]) =>
    fixer.filesOf(rules, round.isOfTests).length > 0 ? referee.judge(await stateOf(rules)) : [];
  const tried = new Set<string>();
  const spared = round.isOfTests ? new Set<string>() : undefined;
  let rules = all;
  for (let fruitless = 0; fruitless < MAX_FRUITLESS_ROUNDS; ) {
    const changes = await judge(rules);
    if (changes.length === 0) return { remaining: rules, isCleared: true };
    const witnesses = await referee.witnessesOf(changes, await stateOf(rules));
    const suspects = suspectsAmong(
      scanner,
      round,
      rules.filter((rule) => !tried.has(rule)),
      changes,
    );
    for (const rule of suspects) tried.add(rule);
    const search = await narrowed(scanner, round, rules, changes, witnesses);
    const sets = await guiltySets(search.rules, suspects, search.breaks);
    // The next round's first question can be asked while these are reduced.
    const ahead =
      !spared && sets.every((set) => set.length === 1) && judge(rules.filter((rule) => !sets.flat().includes(rule)));
    const [{ out, verdicts }] = await Promise.all([convict(scanner, round, sets, witnesses, spared), ahead]);
    rules = rules.filter((rule) => !out.includes(rule));
    if (verdicts === 0) fruitless++;
  }
  return { remaining: rules, isCleared: false };
}

/** The baseline: one run of all tests for each rule alone. It cannot find rules that break only together. */
async function tryEach(scanner: Scanner, round: Round, all: string[]): Promise<Outcome> {
  const { fixer, referee } = scanner;
  const breaks = async (rules: string[]) =>
    fixer.filesOf(rules, round.isOfTests).length > 0 &&
    (await referee.judge({ files: await fixer.apply(round.planOf(rules)) })).length > 0;
  const verdicts = await Promise.all(all.map((rule) => breaks([rule])));
  const sets = all.filter((_, index) => verdicts[index]).map((rule) => [rule]);
  const { out } = await convict(scanner, round, sets);
  const remaining = all.filter((rule) => !out.includes(rule));
  return { remaining, isCleared: !(await breaks(remaining)) };
}

/**
 * Reports the rules whose fixes break a test, and gives the rest. The sources are judged by the tests as they are,
 * since a fixed test could hide a break. The tests are then fixed too, and must still pass.
 */
export async function passingRules(
  scanner: Scanner,
  { each, risky }: { each: boolean; risky: string[] },
): Promise<Plan> {
  const cleared = async (round: Round, rules: string[]) => {
    const { remaining, isCleared } = await (each ? tryEach : tryTogether)(scanner, round, rules);
    if (!isCleared) scanner.tally.leaveUnjudged(remaining, each ? WHY_UNJUDGED.together : WHY_UNJUDGED.flaky);
    return isCleared ? remaining : [];
  };
  const rules = scanner.fixer.rules.toSorted((a, b) => Number(risky.includes(b)) - Number(risky.includes(a)));
  const inSources = await cleared({ isOfTests: false, planOf: (some) => ({ inSources: some, inTests: [] }) }, rules);
  return { inSources, inTests: await cleared({ isOfTests: true, planOf: everywhere }, inSources) };
}
