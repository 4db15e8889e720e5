import picomatch from "picomatch";
import { type ChangedFile, type Located, SIDES } from "../../changes/changed-file.js";
import type { Facts, Results, Standing } from "./standing.js";

/** The hunks that leave the syntax tree as it is, apart from the nodes that match `skipped`. */
function sameApartFrom(changed: ChangedFile, hunks: Located[], trivia: object, skipped: object[] = []): Located[] {
  if (hunks.length === 0) return [];
  const [old, now] = SIDES.map((side) =>
    changed[side].outlines(
      hunks.map((it) => it[side]),
      trivia,
      skipped,
    ),
  );
  return hunks.filter((_, index) => old?.[index] === now?.[index]);
}

/** Labels each hunk by the least that must be overlooked for the syntax tree to be the same. */
export function syntaxTrees(changed: ChangedFile, { workspace: { spec }, graph }: Facts): Results {
  const { file, before, after } = changed;
  const open = new Set(changed.hunks);
  const results: Results = [];
  const settle = (hunks: Located[], standingOf: (located: Located) => Standing) => {
    for (const located of hunks) {
      results.push([located.hunk, standingOf(located)]);
      open.delete(located);
    }
  };
  const skipped: object[] = [];
  const overlooking = (rule: object | undefined) => {
    if (!rule) return [];
    skipped.push(rule);
    const near = [...open].filter((it) => SIDES.some((side) => changed[side].touching(rule, it[side]).length > 0));
    return sameApartFrom(changed, near, spec.trivia, skipped);
  };
  const whenRun = (it: Located) => (after.functionAround(it.after) ? "in a test" : "at load");

  // A grammar that cannot read the fixed text may see no difference where a compiler does.
  if (after.errors() > before.errors()) return [];
  settle(sameApartFrom(changed, [...open], spec.trivia), () => ({ label: "same-tree" }));
  settle(overlooking(spec.docstrings), () => ({ label: "docstring-only" }));
  if (!graph) return results;
  if (picomatch(spec.stubs ?? [], { dot: true })(file)) settle([...open], () => ({ label: "annotation-only" }));
  const { modules } = graph;
  settle(overlooking(spec.annotations), (it) => ({
    label: "annotation-only",
    mustRun: modules.evaluatesAnnotation(after, it.after) ? whenRun(it) : undefined,
  }));
  settle(overlooking(spec.imports), (it) => ({ label: "import-only", mustRun: whenRun(it) }));
  return results;
}
