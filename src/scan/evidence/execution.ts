import { addProbes, noProbes } from "../../changes/probes.js";
import type { Hunk, TestChange } from "../../core/scan.js";
import { withFixes } from "../fixes/whole.js";
import { unstartedWords, untestedPackages } from "../testing/unstarted.js";
import { changedFiles } from "./changed-files.js";
import type { Facts, Results, Standing } from "./standing.js";

/** Probes slow a suite down, and must not make it look hung. */
const PROBED_SLOWDOWN = 20;

/** Whether a passing test ran each hunk, from one run with a probe around every changed piece. */
export async function executed(facts: Facts): Promise<Results> {
  const { workspace, referee, suite, fixes, standingOf } = facts;
  const isOpen = (hunk: Hunk) => !standingOf(hunk).label || standingOf(hunk).mustRun !== undefined;
  const open = fixes.flatMap(({ hunks }) => hunks).filter(isOpen);
  const untested = untestedPackages(facts);
  const toProbe = new Set(open.map(({ file }) => file).filter((file) => !untested.hold(file)));
  const probed = { ...noProbes(), files: withFixes(workspace.sources, fixes) };
  for await (const changed of changedFiles(
    workspace,
    fixes.filter(({ file }) => toProbe.has(file)),
  ))
    addProbes(
      probed,
      workspace,
      { ...changed, hunks: changed.hunks.filter(({ hunk }) => isOpen(hunk)) },
      suite.hitFolder,
    );
  // Tests that cannot run may still load the code of other packages, and that proves nothing.
  const trial = { files: probed.files, needlessFiles: untested.steps };
  const run =
    probed.probes.size > 0 ? await referee.runPassing(trial, 30 + PROBED_SLOWDOWN * referee.seconds) : undefined;
  // Where the probes broke the run, code that it did not reach may well be run by the real tests.
  const isHarmless = ({ test, now }: TestChange) =>
    now === "fails" || now === "differs" || untested.steps.includes(referee.stepOf(test) ?? "");
  const broken = run && referee.changesIn(run).find((change) => !isHarmless(change));

  const gapAt = (hunk: Hunk) =>
    probed.unmeasured.get(hunk) ||
    (broken && `With the probes that measure what runs, ${broken.test} ${broken.now}.`) ||
    (run?.hasFailingTests &&
      "Tests that fail could not be left out of the run that measures what runs. Mend or skip them.");
  const standing = (hunk: Hunk): Standing => {
    if (untested.hold(hunk.file))
      return { label: standingOf(hunk).label ?? "unknown", objection: unstartedWords(facts) };
    const probes = probed.probes.get(hunk);
    const isHit = (number: number) => run?.hits.has(number) && !run.hasFailingTests;
    // For an annotation or an import, it is enough that its statement was reached.
    if (standingOf(hunk).label) return probes?.some(isHit) ? { mustRun: undefined } : {};
    if (probes?.every(isHit)) return { label: "executed" };
    const gap = gapAt(hunk);
    return gap ? { label: "unknown", gap } : { label: "never-executed", gap: "No passing test runs it." };
  };
  return open.map((hunk) => [hunk, standing(hunk)]);
}
