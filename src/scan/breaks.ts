import { withHunks } from "../changes/hunks.js";
import { patchBetween } from "../changes/patch.js";
import { unique } from "../core/collections.js";
import { shortHash } from "../core/digest.js";
import type { Break, Hunk, TestChange } from "../core/scan.js";
import { minimalSubset } from "../reduce/subset.js";
import type { Fixer } from "./fixer.js";
import { withMovesWhole } from "./moves.js";
import type { Workspace } from "./open.js";
import type { Referee, Witnesses } from "./referee.js";
import { compilerMessagesIn, normalisedLines } from "./runners/output.js";

export interface Court {
  workspace: Workspace;
  fixer: Fixer;
  referee: Referee;
  command: string;
}

const RERUNS = 2;
const MAX_CHANGES_KEPT = 50;

/** A failure without its particulars. Half a fix often fails too, but in another way. */
const mannerOf = ({ now, error }: TestChange) =>
  `${now} ${(now === "vanishes" && compilerMessagesIn(error)) || (/\b\w*(Error|Exception)\b/.exec(error)?.[0] ?? "")}`;

/** A failure with its particulars, but for those that move with any edit. */
const wordsOf = ({ now, error }: TestChange) => [now, ...normalisedLines(error, "")].join("\n");

const sameHunk = (a: Hunk, b: Hunk) => JSON.stringify(a) === JSON.stringify(b);

/** Hunks in the files that the error names are searched first. */
const likeliestFirst = (hunks: Hunk[], { error }: TestChange) =>
  hunks.toSorted((a, b) => Number(error.includes(b.file)) - Number(error.includes(a.file)));

/**
 * Reduces what these rules do to the hunks that one failure needs, and confirms it with the full command.
 * Gives nothing where the test is flaky by itself, and "unsteady" where it fails only sometimes, and only with the fix.
 */
export async function examine(
  court: Court,
  rules: string[],
  seenBy: Witnesses | undefined,
): Promise<Break | "unsteady" | undefined> {
  const { workspace, fixer, referee } = court;
  const { sources, linter, projectLinter, unsafe, repository } = workspace;
  const whole = { files: await fixer.apply(rules) };
  const seen = await referee.judge(whole, seenBy);
  const [first] = seen;
  if (!first) return undefined;
  const own = await referee.witnessesOf([first], whole);
  const witnesses = own ?? seenBy;
  // A run that dies may lose any amount of its output, so only its last test is sure to be missing each time.
  const isCutOff = !own && (first.now === "vanishes" || first.now === "hangs");
  const target = (isCutOff && seen.findLast(({ now }) => now === first.now)) || first;
  const failsWithSame = (gistOf: (change: TestChange) => string) => async (some: Hunk[]) =>
    (await referee.judge({ files: withHunks(sources, some) }, witnesses)).some(
      (change) => change.test === target.test && gistOf(change) === gistOf(target),
    );
  const inOrder = await fixer.hunksOf(rules);
  const all = likeliestFirst(inOrder, target);
  const fewest = await minimalSubset(all, failsWithSame(mannerOf));
  // Half of a harmless move fails too, and would be blamed in place of the real cause.
  const moves = withMovesWhole(all);
  const isSplit = (move: Hunk[]) => new Set(move.map((hunk) => fewest.includes(hunk))).size > 1;
  const isArtefact = moves.some(isSplit) && !(await failsWithSame(wordsOf)(fewest));
  const needed = isArtefact
    ? (await minimalSubset(moves, (some) => failsWithSame(mannerOf)(some.flat()))).flat()
    : fewest;
  const hunks = inOrder.filter((hunk) => needed.includes(hunk));

  const patch = patchBetween(sources, withHunks(sources, hunks));
  const repeats = async () => {
    const [again] = await Promise.all([referee.rejudge({ patch }, witnesses), referee.rerunPristine(witnesses)]);
    return again.some(({ test }) => test === target.test);
  };
  const [changes, ...repeated] = await Promise.all([
    referee.rejudge({ patch }),
    ...Array.from({ length: RERUNS }, repeats),
  ]);
  const witness = changes.find(({ test }) => test === target.test);
  if (!witness || repeated.includes(false) || referee.flaky.has(target.test)) {
    return (await referee.areFlaky([target.test], witnesses)) ? undefined : "unsteady";
  }

  const safe = unsafe ? await fixer.hunksOf(rules, false) : hunks;
  const sites = await Promise.all(rules.map(async (rule) => ({ rule, sites: await fixer.sitesOf(rule) })));
  const leftOut = sites.reduce((fewest, other) => (other.sites.length < fewest.sites.length ? other : fewest));
  return {
    id: shortHash(repository.name, linter.tool.id, ...rules.toSorted(), patch),
    tool: linter.tool,
    rules: rules.toSorted(),
    labelledSafe: hunks.every((hunk) => safe.some((other) => sameHunk(hunk, other))),
    hunks,
    patch,
    command: court.command,
    changes: (isCutOff ? changes : unique([witness, ...changes])).slice(0, MAX_CHANGES_KEPT),
    leftOut: { rule: leftOut.rule, sites: leftOut.sites.map(({ file, line }) => ({ file, line })) },
    advice: projectLinter.advice(leftOut.rule),
  };
}
