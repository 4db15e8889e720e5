import { groupBy } from "../core/collections.js";
import type { Hunk, Label, LabelledHunk, ScanReport } from "../core/scan.js";
import type { Court } from "./breaks.js";
import { type ChangedFile, changedFile, parseSource } from "./changed-file.js";
import { hunksBetween, overlap, patchBetween, withHunks } from "./hunks.js";
import { withProbes } from "./probes.js";
import type { Files } from "./sources.js";
import { heldWith } from "./ties.js";

/** What a set of rules changes, and how much the tests say about each hunk. */
export interface Labelling {
  fixed: Files;
  files: ChangedFile[];
  labels: Map<Hunk, Label>;
}

/** Probes slow a suite down, and must not make it look hung. */
const PROBED_SLOWDOWN = 20;
const MAX_ATTEMPTS = 4;

export async function label(
  { workspace, fixer, referee }: Court,
  rules: string[],
  hitFolder: string,
): Promise<Labelling> {
  const fixed = await fixer.apply(rules);
  const byFile = groupBy(hunksBetween(workspace.sources, fixed), ({ file }) => file);
  const files = [...byFile].map(([file, hunks]) => changedFile(workspace, file, fixed.get(file) ?? "", hunks));
  const probed = withProbes(workspace, files, hitFolder);
  const running =
    probed.probes.size > 0 ? referee.run({ files: probed.files }, 30 + PROBED_SLOWDOWN * referee.seconds) : undefined;
  const sameTree = files.flatMap(({ before, after, hunks }) => {
    const old = before.outlines(
      hunks.map((it) => it.before),
      workspace.spec.trivia,
    );
    const now = after.outlines(
      hunks.map((it) => it.after),
      workspace.spec.trivia,
    );
    return hunks.map(({ hunk }, index) => [hunk, old[index] === now[index]] as const);
  });
  const run = await running;
  // Where the probes broke the run, code that it did not reach may well be run by the real tests.
  const isSound = run !== undefined && referee.changesIn(run).every(({ now }) => now === "fails" || now === "differs");
  const labelOf = (hunk: Hunk): Label => {
    const probes = probed.probes.get(hunk);
    if (probes?.every((number) => run?.hits.has(number))) return "executed";
    return probes && isSound ? "never-executed" : "unknown";
  };
  return { fixed, files, labels: new Map(sameTree.map(([hunk, same]) => [hunk, same ? "same-tree" : labelOf(hunk)])) };
}

async function rulesByHunk({ fixer }: Court, rules: string[], hunks: Hunk[]): Promise<string[][]> {
  const sites = await Promise.all(
    rules.map(async (rule) => (await fixer.sitesOf(rule)).map((site) => ({ rule, site }))),
  );
  const byFile = groupBy(sites.flat(), ({ site }) => site.file);
  return hunks.map((hunk) => [
    ...new Set(
      byFile
        .get(hunk.file)
        ?.filter(({ site }) => overlap(site, hunk))
        .map(({ rule }) => rule),
    ),
  ]);
}

/** Splits the hunks into the patch that the tests vouch for and the rest, and tests exactly the first. */
export async function offer(
  court: Court,
  rules: string[],
  { fixed, files, labels }: Labelling,
): Promise<Pick<ScanReport, "hunks" | "patches"> & { isRefused: boolean }> {
  const { workspace, referee } = court;
  const { sources } = workspace;
  const all = [...labels.keys()];
  const vouched = files.map((changed) => {
    const hunks = changed.hunks.map(({ hunk }) => hunk);
    const held = heldWith(
      workspace,
      changed,
      hunks.filter((hunk) => !["same-tree", "executed"].includes(labels.get(hunk) ?? "")),
    );
    const free = hunks.filter((hunk) => !held.has(hunk));
    const partial = held.size > 0 && withHunks(sources, free).get(changed.file);
    const parses = !partial || parseSource(workspace, changed.file, partial).errors() <= changed.before.errors();
    return { file: changed.file, free: parses ? free : [], isWhole: held.size === 0 };
  });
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
