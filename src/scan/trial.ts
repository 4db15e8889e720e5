import { basename, parse } from "node:path";
import type { Break, TestChange } from "../core/scan.js";
import { guiltySets } from "./attribute.js";
import { type Court, examine } from "./breaks.js";
import type { Witnesses } from "./referee.js";
import type { Files } from "./sources.js";

export interface Ruling {
  /** The rules that are not known to break anything. */
  remaining: string[];
  /** Rules with which a test fails only sometimes. They are neither guilty nor offered. */
  unsteady: string[];
  /** Whether the remaining pass the tests together. */
  cleared: boolean;
}

const MAX_SUSPECTS = 3;
const NEAR_LINES = 2;
const MAX_FRUITLESS_ROUNDS = 4;

/** The rules that changed a line which an error points at; first those that have broken code before. */
async function suspectsAmong(
  { fixer }: Court,
  rules: string[],
  changes: TestChange[],
  risky: string[],
): Promise<string[]> {
  const errors = changes
    .slice(0, 10)
    .map(({ error }) => error)
    .join("\n");
  const places = [...errors.matchAll(/([\w.-]+\.\w+)(?::|", line )(\d+)/g)].map(([, file, line]) => ({
    file,
    line: Number(line),
  }));
  const pointedAt: string[] = [];
  for (const rule of places.length > 0 ? rules : []) {
    const sites = await fixer.sitesOf(rule);
    const isNear = sites.some((site) =>
      places.some(({ file, line }) => basename(site.file) === file && Math.abs(site.line - line) <= NEAR_LINES),
    );
    if (isNear) pointedAt.push(rule);
  }
  return pointedAt.toSorted((a, b) => Number(risky.includes(b)) - Number(risky.includes(a))).slice(0, MAX_SUSPECTS);
}

/**
 * The rules to search among, and how to ask about them. If the fixes to the files that the failing tests mention are
 * enough to break them, the other files and the rules that change only those are left out.
 */
async function narrowed({ fixer, referee }: Court, rules: string[], changes: TestChange[], witnesses?: Witnesses) {
  const mentions = changes.map(({ test, error }) => `${test} ${error}`).join("\n");
  const changed = [...(await fixer.apply(rules)).keys()];
  const files = changed.filter((file) => mentions.includes(parse(file).name));
  const asking = (apply: (some: string[]) => Promise<Files>) => async (some: string[]) =>
    (await referee.judge({ files: await apply(some) }, witnesses)).length > 0;
  const touches = await Promise.all(
    rules.map(async (rule) => [...(await fixer.apply([rule])).keys()].some((file) => files.includes(file))),
  );
  const near = {
    rules: rules.filter((_, index) => touches[index]),
    breaks: asking((some) => fixer.applyTo(files, some)),
  };
  const isEnough = near.rules.length > 0 && files.length <= changed.length / 2 && (await near.breaks(near.rules));
  return isEnough ? near : { rules, breaks: asking((some) => fixer.apply(some)) };
}

/**
 * Tests all rules together, takes out those that break something, and repeats until the rest pass.
 * `ruling` is kept up to date, so that a scan that runs out of time can say where it stood.
 */
export async function tryTogether(
  court: Court,
  ruling: Ruling,
  risky: string[],
  found: (broken: Break) => void,
): Promise<void> {
  const { fixer, referee } = court;
  const judge = async (rules: string[]) => referee.judge({ files: await fixer.apply(rules) });
  const acquitted = new Set<string>();
  for (let fruitless = 0; fruitless < MAX_FRUITLESS_ROUNDS; ) {
    const rules = ruling.remaining.toSorted((a, b) => Number(risky.includes(b)) - Number(risky.includes(a)));
    const changes = rules.length > 0 ? await judge(rules) : [];
    ruling.cleared = changes.length === 0;
    if (ruling.cleared) return;
    const witnesses = await referee.witnessesOf(changes, { files: await fixer.apply(rules) });
    const suspects = await suspectsAmong(
      court,
      rules.filter((rule) => !acquitted.has(rule)),
      changes,
      risky,
    );
    for (const rule of suspects) acquitted.add(rule);
    const search = await narrowed(court, rules, changes, witnesses);
    const sets = await guiltySets(search.rules, suspects, search.breaks);
    // The next round's first question can be asked while these are reduced.
    const rest = rules.filter((rule) => !sets.flat().includes(rule));
    const ahead = sets.every((set) => set.length === 1) && rest.length > 0 ? judge(rest) : undefined;
    const [breaks] = await Promise.all([convict(court, ruling, sets, witnesses, found), ahead]);
    if (breaks === 0) fruitless++;
  }
}

/** The baseline: one run of all tests for each rule alone. It cannot find rules that break only together. */
export async function tryEach(court: Court, ruling: Ruling, found: (broken: Break) => void): Promise<void> {
  const { fixer, referee } = court;
  const breaks = async (rules: string[]) => (await referee.judge({ files: await fixer.apply(rules) })).length > 0;
  const verdicts = await Promise.all(ruling.remaining.map((rule) => breaks([rule])));
  const sets = ruling.remaining.filter((_, index) => verdicts[index]).map((rule) => [rule]);
  await convict(court, ruling, sets, undefined, found);
  ruling.cleared = ruling.remaining.length === 0 || !(await breaks(ruling.remaining));
}

async function convict(
  court: Court,
  ruling: Ruling,
  sets: string[][],
  witnesses: Witnesses | undefined,
  found: (broken: Break) => void,
): Promise<number> {
  const confirmed = await Promise.all(
    sets.map(async (rules) => {
      const broken = await examine(court, rules, witnesses);
      if (!broken) return false;
      if (broken === "unsteady") {
        ruling.unsteady.push(...rules);
        ruling.remaining = ruling.remaining.filter((rule) => !rules.includes(rule));
        return true;
      }
      ruling.remaining = ruling.remaining.filter((rule) => rule !== broken.leftOut.rule);
      found(broken);
      return true;
    }),
  );
  return confirmed.filter(Boolean).length;
}
