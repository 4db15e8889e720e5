import { parse } from "node:path";
import { unique, zip } from "../../core/collections.js";
import type { Break, TestChange } from "../../core/scan.js";
import { everywhere, type Plan } from "../fixes/fixer.js";
import { rulesOf } from "../fixes/whole.js";
import type { Scanner } from "../scanner.js";
import type { Witnesses } from "../testing/referee.js";
import { examine, type Round } from "./examine.js";
import { guiltySets } from "./guilty-sets.js";
import { pointingOf, ranked } from "./likeliest.js";

interface Outcome {
  /** The rules that are not known to break anything. */
  remaining: string[];
  /** Whether those pass the tests together. */
  isCleared: boolean;
}

const MAX_SUSPECTS = 3;
/** Unsafe fixes often break a file of tests in many ways, as tests compare docstrings, messages and their own source. */
const MAX_TRACED_IN_TESTS = { safe: 4, unsafe: 1 };
const MAX_FRUITLESS_ROUNDS = 4;
const WHY_UNJUDGED = {
  together: "These rules break the tests only together. Scan without --each to find which.",
  untraced:
    "More fixes to tests make them fail than were traced, so those files are left out. --each traces every rule.",
  flaky: "The tests are too flaky to tell which of these rules breaks them.",
};

const filesNamedIn = (files: string[], text: string) => files.filter((file) => text.includes(parse(file).name));

/** The rules that report on a line which an error points at. A test's own fixes are also known by their words. */
async function suspectsAmong(
  { fixer }: Scanner,
  { isOfTests }: Round,
  rules: string[],
  changes: TestChange[],
): Promise<string[]> {
  const errors = changes
    .slice(0, 10)
    .map(({ error }) => error)
    .join("\n");
  const isPointedAt = pointingOf(errors);
  const pointedAt = rules.filter((rule) => fixer.reportsOf(rule, isOfTests).some(isPointedAt));
  const [first] = changes;
  if (!isOfTests || !first) return pointedAt.slice(0, MAX_SUSPECTS);
  const files = filesNamedIn(fixer.filesOf(rules, true), `${first.test} ${first.error}`);
  const fixes = await fixer.fixesOf({ inSources: [], inTests: rules }, { files, isFine: true });
  return unique(ranked(fixes, first).flatMap((fix) => rulesOf([fix]))).slice(0, MAX_SUSPECTS + 1);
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
  const files = filesNamedIn(changed, mentions);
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
  const failing = filesNamedIn(all, leftOut.tests?.join("\n") ?? "");
  const blamed = all.filter((file) => failing.includes(file) || hunks.some((hunk) => hunk.file === file));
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

/** Leaves out all fixes to the files of these tests, or to every test where they name none. */
function leaveUntraced({ fixer, tally }: Scanner, rules: string[], changes: TestChange[]): void {
  const all = fixer.filesOf(rules, true);
  const named = filesNamedIn(all, changes.map(({ test }) => test).join("\n"));
  const files = named.length > 0 ? named : all;
  const there = rules.filter((rule) => fixer.filesOf([rule], true).some((file) => files.includes(file)));
  for (const rule of rules) fixer.leaveOut(rule, files);
  for (const file of files) fixer.skipped.set(file, { file, reason: "tests that fail with its fixes" });
  tally.leaveUnjudged(there, WHY_UNJUDGED.untraced);
}

/** Tests all rules together, takes out those that break something, and repeats until the rest pass. */
async function tryTogether(scanner: Scanner, round: Round, all: string[]): Promise<Outcome> {
  const { fixer, referee } = scanner;
  const stateOf = async (rules: string[]) => ({ files: await fixer.apply(round.planOf(rules)) });
  const judge = async (rules: string[]) =>
    fixer.filesOf(rules, round.isOfTests).length > 0 ? referee.judge(await stateOf(rules)) : [];
  const tried = new Set<string>();
  const spared = round.isOfTests ? new Set<string>() : undefined;
  const most = MAX_TRACED_IN_TESTS[scanner.workspace.unsafe ? "unsafe" : "safe"];
  let [rules, traced] = [all, 0];
  for (let fruitless = 0; fruitless < MAX_FRUITLESS_ROUNDS; ) {
    const changes = await judge(rules);
    if (changes.length === 0) return { remaining: rules, isCleared: true };
    if (spared && traced >= most) {
      leaveUntraced(scanner, rules, changes);
      continue;
    }
    const witnesses = await referee.witnessesOf(changes, await stateOf(rules));
    const suspects = await suspectsAmong(
      scanner,
      round,
      rules.filter((rule) => !tried.has(rule)),
      changes,
    );
    for (const rule of suspects) tried.add(rule);
    const search = await narrowed(scanner, round, rules, changes, witnesses);
    const guilty = await guiltySets(search.rules, suspects, search.breaks);
    const sets = spared ? guilty.slice(0, most - traced) : guilty;
    // The next round's first question can be asked while these are reduced.
    const ahead =
      !spared && sets.every((set) => set.length === 1) && judge(rules.filter((rule) => !sets.flat().includes(rule)));
    const [{ out, verdicts }] = await Promise.all([convict(scanner, round, sets, witnesses, spared), ahead]);
    rules = rules.filter((rule) => !out.includes(rule));
    traced += verdicts;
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
