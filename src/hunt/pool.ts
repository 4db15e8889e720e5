import { join } from "node:path";
import pLimit from "p-limit";
import { halves, inChunks, unique } from "../core/collections.js";
import { digestOf } from "../core/digest.js";
import { SetupError } from "../core/errors.js";
import { readCached, writeCached } from "../core/json-cache.js";
import { CORES } from "../core/machine.js";
import { cacheFolder } from "../core/paths.js";
import type { Program } from "../core/program.js";
import { poolOf } from "../generate/sources.js";
import type { Linter } from "../linter/linter.js";
import { listedOptions } from "../linter/rules.js";
import { extensionsOf, type Subject } from "../oracle/subject.js";
import { lintMany } from "../screen/many.js";

/** For each program, the rules that report on it; null where linting with all rules failed. */
type Index = (string[] | null)[];

const PROGRAMS_PER_CALL = 250;
/** How often a failing call is halved. A broken set-up fails everywhere, and the screen then says why. */
const MAX_SPLITS = 3;

const indexes = new WeakMap<Linter, Promise<Index>>();

async function rulesReporting(subject: Subject, programs: Program[], splits = MAX_SPLITS): Promise<Index> {
  try {
    return (await lintMany(subject, programs)).map((diagnostics) =>
      diagnostics ? unique(diagnostics.map(({ rule }) => rule)) : null,
    );
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    if (splits === 0 || programs.length === 1) return programs.map(() => null);
    const [first, second] = halves(programs);
    return [
      ...(await rulesReporting(subject, first, splits - 1)),
      ...(await rulesReporting(subject, second, splits - 1)),
    ];
  }
}

async function indexOf(subject: Subject, everyRule: string, pool: Program[]): Promise<Index> {
  const { linter, runner } = subject;
  const selection = { rule: everyRule, unsafe: true, preview: true };
  const path = join(cacheFolder(), "pools", `${digestOf([linter.spec, runner.runtime, pool])}.json`);
  const { isRelease } = linter;
  const cached = isRelease && (await readCached<Index>(path));
  if (Array.isArray(cached) && cached.length === pool.length) return cached;
  const chunks = inChunks(pool, PROGRAMS_PER_CALL);
  const index = (await pLimit(CORES).map(chunks, (chunk) => rulesReporting({ ...subject, selection }, chunk))).flat();
  if (isRelease && index.some(Boolean)) await writeCached(path, index);
  return index;
}

/** The programs of the shipped pool that the rule may fix. */
export async function poolFor(subject: Subject): Promise<Program[]> {
  const { linter, language, rule } = subject;
  const { everyRule } = linter.spec;
  const pool = poolOf(language).filter(({ extension }) => extensionsOf(subject).includes(extension));
  if (everyRule === undefined) return pool;
  if (!indexes.has(linter)) indexes.set(linter, indexOf(subject, everyRule, pool));
  const index = (await indexes.get(linter)) ?? [];
  // The index is made with default options, under which a rule that has others may be silent.
  const hasOptions = Boolean(rule.schema) || listedOptions(linter.spec, rule).length > 0;
  if (hasOptions && !(language.module.bundle && index.some((rules) => rules?.includes(rule.id)))) return pool;
  return pool.filter((_, place) => index[place]?.includes(rule.id) ?? true);
}
