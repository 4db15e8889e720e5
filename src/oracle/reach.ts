import { type ChangedFile, changedFile, type Located, SIDES, type Syntax } from "../changes/changed-file.js";
import { hunksIn } from "../changes/hunks.js";
import type { Place } from "../changes/places.js";
import { addProbes, noProbes } from "../changes/probes.js";
import type { Observation } from "../core/observation.js";
import { fileNameOf, type Program } from "../core/program.js";
import { loadProjectSpec, type Probes } from "../language/project.js";
import { HIT_FOLDER } from "../language/runner.js";
import { contains, type Span, type Tree } from "../language/tree.js";
import type { Workbench } from "./subject.js";

/** How much of what a fix changed was run. Lines are those of the original. */
export interface Reach {
  /** The number of hunks that change more than layout and comments, and of those that ran. */
  changes: number;
  ran: number;
  missed: number[];
  unmeasured: { line: number; why: string }[];
  /** Set for a kind of file that is never run, which has nothing to count. */
  neverRuns?: true;
}

/** Twice what the original may take, as probes slow a program down. */
const SECONDS = 20;

const DISTURBED = "The program does not run in the same way with probes in it.";

function withoutLayout({ spec }: Syntax, changed: ChangedFile): ChangedFile {
  const [old, now] = SIDES.map((side) =>
    changed[side].outlines(
      changed.hunks.map((located) => located[side]),
      spec.trivia,
    ),
  );
  return { ...changed, hunks: changed.hunks.filter((_, index) => old?.[index] !== now?.[index]) };
}

/** Whether a hunk makes or unmakes a choice within an expression, as one that writes `a if c else b` does. */
function rewritesChoice({ lazy }: Probes, changed: ChangedFile, located: Located): boolean {
  const [old, now] = SIDES.map((side) => {
    const tree = changed[side];
    return tree.startingIn(lazy, located[side]).filter((it) => tree.startingIn("statement", it).length === 0).length;
  });
  return old !== now;
}

/** Whether `arm` is a part of the very statement that `whole` is in, and not of a function there. */
function isArmOf({ functions }: Probes, tree: Tree, arm: Place, whole: Place): boolean {
  const isBetween = (node: Span | undefined) => node !== undefined && contains(whole, node);
  const statement = tree.enclosing("statement", arm);
  const isInOther = isBetween(statement) && statement?.start !== whole.start;
  return arm.type === "operand" && contains(whole, arm) && !isInOther && !isBetween(tree.enclosing(functions, arm));
}

/** The first probe that should have fired. One input takes one arm of a choice, so a new choice needs only to run. */
function gapIn({ spec }: Syntax, changed: ChangedFile, located: Located, fired: Place[], silent: Place[]) {
  const { probes } = spec;
  if (!probes || !rewritesChoice(probes, changed, located)) return silent[0];
  return silent.find((arm) => !fired.some((whole) => isArmOf(probes, changed.after, arm, whole)));
}

/** The line of the original that is nearest to a place in a hunk's new text. */
function lineOf({ hunk, after }: Located, place: Span, fixed: string): number {
  const within = contains(after, { ...place, end: place.start }) ? fixed.slice(after.start, place.start) : "";
  return hunk.line + Math.max(0, Math.min(within.split("\n").length, hunk.removed.length) - 1);
}

/** Runs the fixed program once more, with a probe on each changed piece. `plain` is what it does without them. */
export async function reachOf(
  { language, runner }: Workbench,
  program: Program,
  fixed: string,
  plain: Observation,
): Promise<Reach> {
  if (!language.runs(program.extension)) return { changes: 0, ran: 0, missed: [], unmeasured: [], neverRuns: true };
  const [syntax, file] = [{ language, spec: loadProjectSpec(language.id) }, fileNameOf(program)];
  const changed = withoutLayout(
    syntax,
    changedFile(syntax, file, program.text, fixed, hunksIn(file, program.text, fixed)),
  );
  const probed = noProbes();
  const places = addProbes(probed, syntax, changed, HIT_FOLDER);
  const text = probed.files.get(file) ?? fixed;
  const run = places.size > 0 ? await runner.runProbed({ ...program, text }, SECONDS) : null;
  // A run that the probes cut short says nothing of what it did not reach.
  const isSound = run?.status === plain.status && run.error === plain.error;

  const reach: Reach = { changes: changed.hunks.length, ran: 0, missed: [], unmeasured: [] };
  for (const located of changed.hunks) {
    const { hunk } = located;
    const those = (fired: boolean) =>
      (probed.probes.get(hunk) ?? []).flatMap((it) => (Boolean(run?.hits.has(it)) === fired && places.get(it)) || []);
    const gap = gapIn(syntax, changed, located, those(true), those(false));
    const why = probed.unmeasured.get(hunk) ?? (gap && !isSound ? DISTURBED : undefined);
    if (why) reach.unmeasured.push({ line: hunk.line, why });
    else if (gap) reach.missed.push(lineOf(located, gap, fixed));
    else reach.ran++;
  }
  return reach;
}
