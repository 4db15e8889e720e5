import { setImmediate } from "node:timers/promises";
import { type ChangedFile, changedFile, parseSource } from "../changes/changed-file.js";
import { hunksBetween, overlap, withHunks } from "../changes/hunks.js";
import { patchBetween } from "../changes/patch.js";
import { addProbes, type Probed } from "../changes/probes.js";
import { groupBy, unique } from "../core/collections.js";
import type { Hunk, Label, LabelledHunk, ScanReport, TestChange } from "../core/scan.js";
import type { Court } from "./breaks.js";
import type { Workspace } from "./open.js";
import type { Files } from "./sources.js";
import { heldWith } from "./ties.js";
import { untestedPackages } from "./unstarted.js";

/** What a set of rules changes, and how much the tests say about each hunk. */
interface Labelling {
  fixed: Files;
  byFile: Map<string, Hunk[]>;
  labels: Map<Hunk, Label>;
}

/** Probes slow a suite down, and must not make it look hung. */
const PROBED_SLOWDOWN = 20;
const MAX_ATTEMPTS = 4;

export async function label(court: Court, rules: string[], hitFolder: string): Promise<Labelling> {
  const { workspace, fixer, referee } = court;
  const untested = untestedPackages(court);
  const fixed = await fixer.apply(rules);
  const byFile = groupBy(hunksBetween(workspace.sources, fixed), ({ file }) => file);
  const probed: Probed = { files: new Map(), probes: new Map(), count: 0 };
  const sameTree: [Hunk, boolean][] = [];
  for (const [file, hunks] of byFile) {
    const changed = changedFile(workspace, file, workspace.sources.get(file) ?? "", fixed.get(file) ?? "", hunks);
    if (untested.hold(file)) probed.files.set(file, changed.after.text);
    else addProbes(probed, workspace, changed, hitFolder);
    const [old, now] = (["before", "after"] as const).map((side) =>
      changed[side].outlines(
        changed.hunks.map((it) => it[side]),
        workspace.spec.trivia,
      ),
    );
    for (const [index, hunk] of hunks.entries()) sameTree.push([hunk, old?.[index] === now?.[index]]);
    // Syntax trees are freed only between turns of the event loop.
    await setImmediate();
  }
  // Tests that cannot run may still load the code of other packages, and that proves nothing.
  const trial = { files: probed.files, needlessFiles: untested.steps };
  const run =
    probed.probes.size > 0 ? await referee.runPassing(trial, 30 + PROBED_SLOWDOWN * referee.seconds) : undefined;
  // Where the probes broke the run, code that it did not reach may well be run by the real tests.
  const isHarmless = ({ test, now }: TestChange) =>
    now === "fails" || now === "differs" || untested.steps.includes(referee.stepOf(test) ?? "");
  const isSound = run !== undefined && referee.changesIn(run).every(isHarmless);
  const labelOf = (hunk: Hunk): Label => {
    const probes = probed.probes.get(hunk);
    if (probes?.every((number) => run?.hits.has(number))) return "executed";
    return probes && isSound ? "never-executed" : "unknown";
  };
  return { fixed, byFile, labels: new Map(sameTree.map(([hunk, same]) => [hunk, same ? "same-tree" : labelOf(hunk)])) };
}

async function rulesByHunk({ fixer }: Court, rules: string[], hunks: Hunk[]): Promise<string[][]> {
  const sites = await Promise.all(
    rules.map(async (rule) => (await fixer.sitesOf(rule)).map((site) => ({ rule, site }))),
  );
  const byFile = groupBy(sites.flat(), ({ site }) => site.file);
  return hunks.map((hunk) =>
    unique(
      byFile
        .get(hunk.file)
        ?.filter(({ site }) => overlap(site, hunk))
        .map(({ rule }) => rule) ?? [],
    ),
  );
}

/** The hunks of a file that can be applied without the `unproven` ones. */
function separable(workspace: Workspace, changed: ChangedFile, unproven: Hunk[]): Hunk[] {
  const held = heldWith(workspace, changed, unproven);
  const free = changed.hunks.map(({ hunk }) => hunk).filter((hunk) => !held.has(hunk));
  const partial = withHunks(workspace.sources, free).get(changed.file);
  return !partial || parseSource(workspace, changed.file, partial).errors() <= changed.before.errors() ? free : [];
}

/** Splits the hunks into the patch that the tests vouch for and the rest, and tests exactly the first. */
export async function offer(
  court: Court,
  rules: string[],
  { fixed, byFile, labels }: Labelling,
): Promise<Pick<ScanReport, "hunks" | "patches"> & { isRefused: boolean }> {
  const { workspace, referee } = court;
  const { sources } = workspace;
  const all = [...labels.keys()];
  const vouched: { file: string; free: Hunk[]; isWhole: boolean }[] = [];
  for (const [file, hunks] of byFile) {
    const unproven = hunks.filter((hunk) => !["same-tree", "executed"].includes(labels.get(hunk) ?? ""));
    if (unproven.length === hunks.length) continue;
    const isWhole = unproven.length === 0;
    const free = isWhole
      ? hunks
      : separable(
          workspace,
          changedFile(workspace, file, workspace.sources.get(file) ?? "", fixed.get(file) ?? "", hunks),
          unproven,
        );
    vouched.push({ file, free, isWhole });
    await setImmediate();
  }
  // If a fix was cut in two after all, files that are only partly fixed go: first those that the errors name.
  let kept = vouched;
  let verified: Hunk[] = [];
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const hunks = kept.flatMap(({ free }) => free);
    const trial = { patch: patchBetween(sources, withHunks(sources, hunks)) };
    if (hunks.length === 0 || (await referee.passes(trial))) {
      verified = hunks;
      break;
    }
    const errors = (await referee.judge(trial)).map(({ error }) => error).join("\n");
    const unnamed = kept.filter(({ isWhole, file }) => isWhole || !errors.includes(file));
    kept = unnamed.length < kept.length && attempt < MAX_ATTEMPTS - 1 ? unnamed : kept.filter(({ isWhole }) => isWhole);
  }
  const first = withHunks(sources, verified);
  const causes = await rulesByHunk(court, rules, all);
  const isVerified = new Set(verified);
  return {
    isRefused: verified.length === 0 && vouched.some(({ free }) => free.length > 0),
    hunks: all.map(
      (hunk, index): LabelledHunk => ({
        ...hunk,
        label: labels.get(hunk) ?? "unknown",
        verified: isVerified.has(hunk),
        rules: causes[index] ?? [],
      }),
    ),
    patches: {
      verified: patchBetween(sources, first) || null,
      unverified: patchBetween(new Map([...sources, ...first]), fixed) || null,
    },
  };
}
