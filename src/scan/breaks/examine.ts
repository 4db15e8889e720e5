import { patchBetween } from "../../changes/patch.js";
import { unique } from "../../core/collections.js";
import type { Break, TestChange } from "../../core/scan.js";
import type { Plan } from "../fixes/fixer.js";
import { withFixes } from "../fixes/whole.js";
import type { Scanner } from "../scanner.js";
import type { Witnesses } from "../testing/referee.js";
import { compilerMessagesIn } from "../testing/runners/output.js";
import { breakOf } from "./break.js";
import { fewestBreaking } from "./likeliest.js";

/** The rules under suspicion, in the sources or in the tests. */
export interface Round {
  isOfTests: boolean;
  planOf(rules: string[]): Plan;
}

const RERUNS = 2;
const UNSTEADY = "A test fails with the fix, but not on every run.";
const REFUSED_WRITE = /EACCES|EROFS|permission denied|read-only file system/i;

/** A failure without its particulars. Some of the fixes alone may fail too, but in another way. */
const mannerOf = ({ now, error }: TestChange) =>
  `${now} ${(now === "vanishes" && compilerMessagesIn(error)) || (/\b\w*(Error|Exception)\b/.exec(error)?.[0] ?? "")}`;

/**
 * Reduces what these rules do to the fixes that one failure needs, and confirms it with the full command.
 * Gives nothing where the test is flaky by itself, and the reason where there can be no verdict.
 */
export async function examine(
  scanner: Scanner,
  round: Round,
  rules: string[],
  seenBy: Witnesses | undefined,
): Promise<Break | string | undefined> {
  const { workspace, fixer, referee } = scanner;
  const { sources } = workspace;
  const plan = round.planOf(rules);
  const whole = { files: await fixer.apply(plan) };
  const seen = await referee.judge(whole, seenBy);
  const [first] = seen;
  if (!first) return undefined;
  if (REFUSED_WRITE.test(first.error)) {
    // A tool that caches among the installed packages has to write there after any edit at all.
    const touched = new Map([...whole.files.keys()].map((file) => [file, `${sources.get(file)}\n`]));
    if ((await referee.judge({ files: touched }, seenBy)).some(({ test }) => test === first.test))
      return `After any edit, the tests write where the sandbox does not let them: ${first.error}`;
  }
  const own = seenBy?.ids.length === 1 ? seenBy : await referee.witnessesOf([first], whole);
  const witnesses = own ?? seenBy;
  // A run that dies may lose any amount of its output, so only its last test is sure to be missing each time.
  const isCutOff = !own && (first.now === "vanishes" || first.now === "hangs");
  const target = (isCutOff && seen.findLast(({ now }) => now === first.now)) || first;
  const fixes = await fewestBreaking(await fixer.fixesOf(plan, { isFine: true }), target, async (some) =>
    (await referee.judge({ files: withFixes(sources, some) }, witnesses)).some(
      (change) => change.test === target.test && mannerOf(change) === mannerOf(target),
    ),
  );

  const patch = patchBetween(sources, withFixes(sources, fixes));
  const repeats = async () => {
    const [again] = await Promise.all([referee.rejudge({ patch }, witnesses), referee.rerunPristine(witnesses)]);
    return again.some(({ test }) => test === target.test);
  };
  const [changes, ofAllSites, ...repeated] = await Promise.all([
    referee.rejudge({ patch }),
    scanner.listsAllTests && patch !== patchBetween(sources, whole.files) ? referee.judge(whole) : undefined,
    ...Array.from({ length: RERUNS }, repeats),
  ]);
  const witness = changes.find(({ test }) => test === target.test);
  if (!witness || repeated.includes(false) || referee.flaky.has(target.test)) {
    return (await referee.areFlaky([target.test], witnesses)) ? undefined : UNSTEADY;
  }

  // A rule that only follows another has no site to leave unfixed.
  const reporting = rules.filter((rule) => fixer.reportsOf(rule, round.isOfTests).length > 0);
  const options = await Promise.all(
    (reporting.length > 0 ? reporting : rules).map(async (rule) => ({
      rule,
      sites: await fixer.sitesOf({ inSources: round.isOfTests ? [] : [rule], inTests: [rule] }),
    })),
  );
  const smallest = options.reduce((fewest, other) => (other.sites.length < fewest.sites.length ? other : fewest));
  const leftOut = { ...smallest, tests: unique((ofAllSites ?? [...changes, ...seen]).map(({ test }) => test)) };
  const ordered = isCutOff ? changes : unique([witness, ...changes]);
  return breakOf(scanner, plan, fixes, { rules, patch, command: scanner.suite.command, changes: ordered, leftOut });
}
