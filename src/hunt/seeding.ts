import { groupBy, inChunks, interleave, uniqueBy, zip } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import type { Finding } from "../core/finding.js";
import type { Program } from "../core/program.js";
import type { Seed } from "../generate/mutation.js";
import { optionsFrom } from "../generate/options.js";
import { codeBlocks } from "../generate/sources.js";
import { editShape } from "../language/hunks.js";
import { slice } from "../language/slice.js";
import { listedOptions } from "../linter/rules.js";
import { extensionsOf, type Subject } from "../oracle/subject.js";
import { fixMany, isTouched } from "../screen/many.js";
import type { Differing, Screen, Screened } from "../screen/screen.js";
import { poolFor } from "./pool.js";

/** A program that might become a seed. Those made from one fragment share it. */
interface Candidate extends Program {
  source: Finding["source"];
  fragment: Program;
}

/** A seed with what the screen saw of it. */
interface Sprout<Seen = Screened> {
  seed: Seed;
  screened: Seen;
}

export interface Seeding {
  /** The seeds to mutate. */
  seeds: Seed[];
  /** The programs that differ with no mutation. */
  differing: Sprout<Differing>[];
  /** The programs that were tried, to explain a hunt that has no seed. */
  tried: Program[];
}

export interface SeedRequest {
  userFiles?: Program[];
  /** The only rule options to use. Without them, the defaults and a few others are tried. */
  options?: string;
}

const SEEDS_BY_SOURCE = { user: 24, model: 12, pool: 12, docs: 4 };
const MAX_USER_FRAGMENTS = 100;
const MIN_SEEDS = 3;
const MAX_OPTION_SETS = 4;

async function thoseFixed(subject: Subject, programs: Program[]): Promise<Program[]> {
  const fixed: Program[] = [];
  for (const chunk of inChunks(programs, subject.language.spec.harness.programs)) {
    const outcomes = (await fixMany(subject, chunk)).map(isTouched);
    fixed.push(...chunk.filter((_, index) => outcomes[index]));
  }
  return fixed;
}

/** The smallest pieces of the user's files that the rule fixes, one for each shape of code. */
async function userFragments(subject: Subject, files: Program[]): Promise<Program[]> {
  const { language } = subject;
  const pieces = (await thoseFixed(subject, files))
    .flatMap((file) => slice(language, file))
    .sort((a, b) => a.text.length - b.text.length);
  const distinct = uniqueBy(await thoseFixed(subject, pieces), ({ text }) => language.lexicon.withoutNames(text));
  return distinct.slice(0, MAX_USER_FRAGMENTS);
}

const whole = (source: Candidate["source"], programs: Program[]) =>
  programs.map((program): Candidate => ({ ...program, source, fragment: program }));

async function candidatesFor(subject: Subject, { userFiles = [], options }: SeedRequest): Promise<Candidate[]> {
  const { language, rule } = subject;
  const usable = (programs: Program[]) =>
    programs
      .filter(({ extension }) => extensionsOf(subject).includes(extension))
      .map((program) => ({ ...program, options }));
  const completions = (source: Candidate["source"], fragments: Program[]) =>
    fragments.flatMap((fragment) =>
      language.module.complete(fragment, language).map((text): Candidate => ({ ...fragment, text, source, fragment })),
    );
  const pool = await poolFor(subject);
  // A stub never runs, but its rule may fix the same text in a file that does.
  const runnable = pool
    .filter(({ extension }) => !language.runs(extension))
    .map((stub) => ({ ...stub, extension: language.spec.extensions[0] as string }));
  return [
    ...whole("pool", usable([...pool, ...runnable])),
    ...completions("docs", usable(codeBlocks(rule.docs, language))),
    ...completions("user", await userFragments(subject, usable(userFiles))),
  ];
}

/** Screens candidates, and keeps of each fragment the first that stays the same and the first that differs. */
async function sprout({ language }: Subject, screen: Screen, candidates: Candidate[]): Promise<Sprout[]> {
  const screened = await Promise.all(inChunks(candidates, language.spec.harness.programs).map(screen));
  return [...groupBy(zip(candidates, screened.flat()), ([{ fragment }]) => fragment).values()].flatMap((ofFragment) => {
    const ran = ofFragment.flatMap(([{ fragment: _, ...program }, screened]) =>
      "before" in screened
        ? {
            screened,
            seed: { ...program, fixed: screened.fixed ?? program.text, unmutated: program.text, inherited: [] },
          }
        : [],
    );
    return uniqueBy(ran, ({ screened }) => screened.verdict);
  });
}

/** Sprouts that other rule options fix in another way than the defaults do. */
async function sproutsWithOptions(
  subject: Subject,
  screen: Screen,
  all: Candidate[],
  usual: Sprout[],
): Promise<Sprout[]> {
  const { linter, rule, selection } = subject;
  const listed = listedOptions(linter.spec, rule);
  const derived = linter.spec.switches?.options ? optionsFrom(rule.schema).slice(0, MAX_OPTION_SETS) : [];
  // An option often reverses a rule, so what the defaults produce is worth trying too.
  const nearby = chosenSeeds(subject, usual).flatMap(({ text, fixed, extension, source }) =>
    [text, fixed].map((code) => ({ text: code, extension, source, fragment: { text: code, extension } })),
  );
  const usualFixes = new Map(usual.map(({ seed }) => [seed.text, seed.fixed]));
  const tryOptions = async (options: string, index: number) => {
    // All candidates cost too much for every set: they go with the listed ones and the first derived one.
    const candidates = (index <= listed.length || usual.length === 0 ? [...nearby, ...all] : nearby).map((it) => ({
      ...it,
      options,
    }));
    try {
      await linter.fix(selection, candidates.slice(0, 1));
    } catch (error) {
      // A schema does not say all that a rule demands of its options.
      if (error instanceof SetupError && !listed.includes(options)) return [];
      throw error;
    }
    return (await sprout(subject, screen, candidates)).filter(({ seed }) => usualFixes.get(seed.text) !== seed.fixed);
  };
  return (await Promise.all([...listed, ...derived].map(tryOptions))).flat();
}

/** Takes turns among the shapes of fix, so that a rule with several rewrites has each of them hunted. */
function varied({ language }: Subject, sprouts: Sprout[], verdict: string): Seed[] {
  const seeds = sprouts.filter(({ screened }) => screened.verdict === verdict).map(({ seed }) => seed);
  return [...groupBy(seeds, ({ source }) => source)].flatMap(([source, ofSource]) => {
    const shortFirst = ofSource.toSorted((a, b) => a.text.length - b.text.length);
    const byShape = groupBy(shortFirst, ({ text, fixed, extension }) => extension + editShape(language, text, fixed));
    return interleave([...byShape.values()]).slice(0, SEEDS_BY_SOURCE[source]);
  });
}

function chosenSeeds(subject: Subject, sprouts: Sprout[]): Seed[] {
  return [...groupBy(sprouts, ({ seed }) => seed.options).values()].flatMap((alike) => {
    const sound = varied(subject, alike, "same");
    // A seed that already differs hides all else of its class, so it only makes up the numbers.
    return [...sound, ...varied(subject, alike, "differs").slice(0, Math.max(0, MIN_SEEDS - sound.length))];
  });
}

/** Finds programs that run and that the rule fixes: in its docs, in the shipped pool and in the user's files. */
export async function findSeeds(subject: Subject, screen: Screen, request: SeedRequest = {}): Promise<Seeding> {
  const tried = await candidatesFor(subject, request);
  const usual = await sprout(subject, screen, tried);
  const sprouts = request.options ? usual : [...usual, ...(await sproutsWithOptions(subject, screen, tried, usual))];
  return seedingOf(subject, sprouts, tried);
}

/** Those of a model's earlier programs that this build still fixes. */
export async function keptSeeds(subject: Subject, screen: Screen, kept: Program[]): Promise<Seeding> {
  return seedingOf(subject, await sprout(subject, screen, whole("model", kept)), kept);
}

function seedingOf(subject: Subject, sprouts: Sprout[], tried: Program[]): Seeding {
  const differing = sprouts.filter((it): it is Sprout<Differing> => it.screened.verdict === "differs");
  return { seeds: chosenSeeds(subject, sprouts), differing, tried };
}
