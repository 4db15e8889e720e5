import { type ChangedFile, SIDES } from "../../changes/changed-file.js";
import { withoutSpace } from "../../changes/hunks.js";
import type { Import, ReadAnnotation } from "../../language/modules.js";
import { intersect } from "../../language/tree.js";
import { type Facts, isCosmetic, type Results } from "./standing.js";

/**
 * Objects to a hunk that changes what the running program finds in an annotation: the annotation itself, a name that
 * it needs, or whether it is evaluated. A test that defines the function does not show that it was read.
 */
export async function annotationsRead(changed: ChangedFile, { workspace, graph, standingOf }: Facts): Promise<Results> {
  const { file } = changed;
  const hunks = changed.hunks.filter(({ hunk }) => !isCosmetic(standingOf(hunk)));
  // Whatever reads the annotations of a test does so when the tests run.
  if (!graph || hunks.length === 0 || workspace.tests.has(file)) return [];
  const { modules } = graph;
  const [old = [], now = []] = await Promise.all(SIDES.map((side) => modules.readAnnotations(changed[side], file)));
  const [first] = [...now, ...old];
  if (!first) return [];
  const [had = [], has = []] = SIDES.map((side) => modules.importsIn(changed[side], file).filter(({ isRun }) => isRun));
  const lost = had.filter(({ local }) => !has.some((it) => it.local === local));
  const gained = has.filter(({ local }) => !had.some((it) => it.local === local));
  const postpones = (it: Import) => modules.postponesAnnotations?.(it) ?? false;
  const spelled = (annotations: ReadAnnotation[]) =>
    annotations.map(({ text }) => withoutSpace(text).replaceAll("'", '"')).join();

  return hunks.flatMap(({ hunk, before, after }): Results => {
    const [was, is] = [old.filter((it) => intersect(it, before)), now.filter((it) => intersect(it, after))];
    const dropped = lost.filter((it) => intersect(it, before));
    const needing = ({ text }: ReadAnnotation) =>
      workspace.language.lexicon.names(text).some((name) => dropped.some(({ local }) => local === name));
    const read =
      (spelled(was) !== spelled(is) && (is[0] ?? was[0])) ||
      ([...dropped, ...gained.filter((it) => intersect(it, after))].some(postpones) && first) ||
      (dropped.length > 0 && now.find(needing));
    return read ? [[hunk, { objection: `It changes an annotation that ${read.reader} may read at run time.` }]] : [];
  });
}
