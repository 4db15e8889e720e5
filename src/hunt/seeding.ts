import { groupBy, inChunks, interleave, uniqueBy, zip } from "../core/collections.js";
import type { Finding } from "../core/finding.js";
import type { Program } from "../core/program.js";
import type { Seed } from "../generate/mutation.js";
import { codeBlocks } from "../generate/sources.js";
import { editShape } from "../language/hunks.js";
import { slice } from "../language/slice.js";
import type { Subject } from "../oracle/subject.js";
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
  /** Whether the fix changes the behaviour of the docs' example however it is completed. */
  byDesign: boolean;
}

export interface Seeding {
  /** The seeds to mutate. */
  seeds: Seed[];
  /** The programs that differ with no mutation. */
  differing: Sprout<Differing>[];
  /** Every program that was tried, to explain a hunt that has no seed. */
  tried: Program[];
}

const SEEDS_BY_SOURCE = { user: 24, pool: 12, docs: 4 };
const MAX_USER_FRAGMENTS = 100;
const MAX_FRAGMENT_LENGTH = 1500;
const FILES_PER_CALL = 200;
const MIN_SEEDS = 3;

async function thoseFixed({ linter, selection }: Subject, programs: Program[]): Promise<Program[]> {
  const fixed: Program[] = [];
  for (const chunk of inChunks(programs, FILES_PER_CALL)) {
    const outcomes = await linter.fix(selection, chunk);
    fixed.push(...chunk.filter((_, index) => outcomes[index]?.type !== "unfixed"));
  }
  return fixed;
}

/** The smallest pieces of the user's files that the rule fixes, one for each shape of code. */
async function userFragments(subject: Subject, files: Program[]): Promise<Program[]> {
  const { language } = subject;
  const pieces = (await thoseFixed(subject, files))
    .flatMap((file) => slice(language, file))
    .filter(({ text }) => text.length <= MAX_FRAGMENT_LENGTH);
  const fixed = (await thoseFixed(subject, pieces)).sort((a, b) => a.text.length - b.text.length);
  return uniqueBy(fixed, ({ text }) => language.lexicon.withoutNames(text)).slice(0, MAX_USER_FRAGMENTS);
}

/** Takes turns among the shapes of fix, so that a rule with several rewrites has each of them hunted. */
function varied({ language }: Subject, seeds: Seed[]): Seed[] {
  return [...groupBy(seeds, ({ source }) => source)].flatMap(([source, ofSource]) => {
    const shortFirst = ofSource.toSorted((a, b) => a.text.length - b.text.length);
    const byShape = groupBy(shortFirst, ({ text, fixed }) => editShape(language, text, fixed));
    return interleave([...byShape.values()]).slice(0, SEEDS_BY_SOURCE[source]);
  });
}

/** Finds programs that run and that the rule fixes: in its docs, in the shipped pool and in the user's files. */
export async function findSeeds(subject: Subject, screen: Screen, userFiles: Program[]): Promise<Seeding> {
  const { language, rule } = subject;
  const completions = (source: Candidate["source"], fragments: Program[]) =>
    fragments.flatMap((fragment) =>
      language.module.complete(fragment, language).map((text): Candidate => ({ ...fragment, text, source, fragment })),
    );
  const groups = [
    (await poolFor(subject)).map((program): Candidate => ({ ...program, source: "pool", fragment: program })),
    completions("docs", codeBlocks(rule.docs, language)),
    ...inChunks(completions("user", await userFragments(subject, userFiles)), language.spec.harness.programs),
  ];
  const tried = groups.flat();
  const results = zip(tried, (await Promise.all(groups.map(screen))).flat());

  const sprouts = [...groupBy(results, ([{ fragment }]) => fragment).values()].flatMap((ofFragment) => {
    const ran = ofFragment.flatMap(([{ text, extension, source }, screened]) =>
      "before" in screened
        ? { screened, seed: { text, extension, source, fixed: screened.fixed ?? text, unmutated: text, inherited: [] } }
        : [],
    );
    const neverSame = ran.every(({ screened }) => screened.verdict === "differs");
    return uniqueBy(ran, ({ screened }) => screened.verdict).map(
      (sprout): Sprout => ({ ...sprout, byDesign: neverSame && sprout.seed.source === "docs" }),
    );
  });
  const seedsOf = (verdict: string) =>
    sprouts.filter(({ screened }) => screened.verdict === verdict).map(({ seed }) => seed);
  const sound = varied(subject, seedsOf("same"));
  return {
    // A seed that already differs hides all else of its class, so it only makes up the numbers.
    seeds: [...sound, ...varied(subject, seedsOf("differs")).slice(0, Math.max(0, MIN_SEEDS - sound.length))],
    differing: sprouts.filter((sprout): sprout is Sprout<Differing> => sprout.screened.verdict === "differs"),
    tried,
  };
}

/** Why no program could be fixed and run, and what to try. */
export async function whyNoSeeds({ linter, selection }: Subject, tried: Program[]): Promise<string> {
  const { rule } = selection;
  const advice = `Pass --seeds with a file or folder of runnable code that ${rule} fixes.`;
  const diagnostics = (await linter.lint(selection, tried)).flat();
  if (diagnostics.length === 0) {
    return `${rule} reported nothing in ${tried.length} programs; it may need a setting or a newer interpreter. ${advice}`;
  }
  if (!selection.unsafe && diagnostics.some(({ unsafe }) => unsafe)) {
    return `${rule} offered only unsafe fixes. Add --unsafe to hunt them.`;
  }
  const fixed = (await linter.fix(selection, tried)).some(({ type }) => type !== "unfixed");
  return `${rule} ${fixed ? "fixed only programs that do not run here" : "reported code but fixed none of it"}. ${advice}`;
}
