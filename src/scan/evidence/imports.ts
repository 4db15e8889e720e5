import { type ChangedFile, SIDES } from "../../changes/changed-file.js";
import { unique } from "../../core/collections.js";
import type { Import } from "../../language/modules.js";
import { intersect, type Span } from "../../language/tree.js";
import type { ImportGraph } from "../project/import-graph.js";
import { mentions } from "../project/name-users.js";
import { type Facts, isCosmetic, type Results } from "./standing.js";

/** One file's imports that run, and its statements with an effect, before and after the fixes. */
interface Comparison {
  changed: ChangedFile;
  graph: ImportGraph;
  facts: Facts;
  was: { imports: Import[]; acts: Span[] };
  now: { imports: Import[]; acts: Span[] };
}

/** An objection to the hunks that touch this part of the old text. */
type Doubt = [Span, string];

const keyOf = ({ source, name }: Import) => `${source} ${name}`;

/** Code in a string, or the table of globals, can use a name that no linter sees. */
const isLookedUp = (text: string, name: string) =>
  /(?<![\w.])globals\(\)/.test(text) || (/(?<![\w.])(eval|exec|vars|locals)\(/.test(text) && mentions(text, name) > 0);

/** A name that is gone from the file, and that something still takes from there. */
async function lostNames({ changed, graph, facts, was, now }: Comparison): Promise<Doubt[]> {
  const { file, before, after } = changed;
  const { spec, tests } = facts.workspace;
  const defined = (tree: typeof before) => tree.find("binding").filter((node) => !tree.enclosing(spec.imports, node));
  const kept = new Set(now.imports.filter(({ isTop }) => isTop).map(({ local }) => local));
  const stillDefined = new Set(defined(after).map(({ text }) => text));
  const imported = was.imports.filter(({ isTop, local }) => isTop && local && !kept.has(local));
  const others = defined(before).filter(({ text }) => !kept.has(text) && !stillDefined.has(text));
  const inlineTests = spec.inlineTests ? (after.text.match(new RegExp(spec.inlineTests, "gm")) ?? []).join("\n") : "";
  const doubts: Doubt[] = [];
  for (const [span, name] of [
    ...imported.map((it) => [it, it.local ?? ""] as const),
    ...others.map((it) => [it, it.text] as const),
  ]) {
    const isForeign = "source" in span && graph.modules.isInert(span.source);
    const user =
      (await facts.nameUsers(graph).userOf(file, name)) ||
      ("source" in span && isLookedUp(after.text, name) && "a lookup by name in the file") ||
      (facts.workspace.language.lexicon.names(inlineTests).includes(name) && "a test inside the file") ||
      // A test asks for a fixture by a parameter of that name.
      (tests.has(file) && stillDefined.has(name) && !isForeign && "a test") ||
      ("source" in span && !isForeign && graph.modules.isPublic(file) && "a user of the package");
    if (user) doubts.push([span, `It takes away the name ${name}, which ${user} may need.`]);
  }
  return doubts;
}

/** A module that is no longer loaded, or only later, and that may be imported for its effect. */
async function lostModules({ changed: { file, after }, graph, facts, was, now }: Comparison): Promise<Doubt[]> {
  const { modules } = graph;
  // Loading a submodule makes it a member of its package, for every file.
  const userOfSubmodule = (source: string) => {
    const [, owner, name] = /(\w+)\.(\w+)$/.exec(source) ?? [];
    if (!owner || !name || modules.comesWithPackage?.(source)) return undefined;
    const isUser = (other: string) =>
      other === file
        ? after.text.includes(`${source}.`) && !now.imports.some((it) => it.source.startsWith(source))
        : graph.isCode(other) &&
          !graph.importsIn(other).some((it) => it.source.startsWith(source)) &&
          graph.textOf(other).includes(`${source}.`);
    return facts.nameUsers(graph).filesWith(owner, name).find(isUser);
  };
  const doubts: Doubt[] = [];
  for (const gone of was.imports) {
    const left = now.imports.filter(({ isTop }) => isTop || !gone.isTop);
    if (left.some((it) => keyOf(it) === keyOf(gone))) continue;
    const { source, local } = gone;
    if (modules.resolve(file, gone).length > 0) {
      const loaded = graph.loadedBy(file, left);
      const active = [...graph.loadedBy(file, [gone])].find((it) => !loaded.has(it) && graph.mayRegister(it));
      if (active) doubts.push([gone, `It no longer loads ${active}, which runs code when it is imported.`]);
      continue;
    }
    if (left.some((it) => it.source === source)) continue;
    const user = userOfSubmodule(source);
    if (user) doubts.push([gone, `It no longer loads ${source}, which ${user} uses without importing it.`]);
    if (modules.isInert(source)) continue;
    // What other files import to use is a library. Anything else may be a plug-in.
    const isLibrary = (await graph.importsOf(source)).some(
      (it) =>
        it.file !== file &&
        !graph.isTest(it.file) &&
        it.imported.local &&
        mentions(graph.textOf(it.file), it.imported.local) > 1,
    );
    if (!local || !isLibrary)
      doubts.push([gone, `It no longer loads ${source}, which may be imported for its effect.`]);
  }
  return doubts;
}

/** An import that changes places with a statement or an import that has an effect. */
async function reordered({ changed: { file }, graph, was, now }: Comparison): Promise<Doubt[]> {
  const { modules } = graph;
  const isActive = (it: Import) => it.isTop && (!modules.isInert(it.source) || modules.resolve(file, it).length > 0);
  const moves = was.imports.filter(isActive).flatMap((old) => {
    const fresh = now.imports.find((it) => it.isTop && keyOf(it) === keyOf(old));
    return fresh ? { old, fresh } : [];
  });
  const effectsOf = (it: Import) => {
    if (modules.resolve(file, it).length > 0)
      return [...graph.loadedBy(file, [it])].filter((loaded) => graph.acts(loaded));
    const isUnused = !it.local || (!it.name && mentions(graph.textOf(file), it.local) === 1);
    return isUnused ? [it.source] : [];
  };
  const effects = new Map(moves.map(({ old }) => [old, effectsOf(old)]));
  const effectOf = (it: Import) => effects.get(it) ?? [];
  const actsBefore = (acts: Span[], { start }: Span) => acts.filter(({ end }) => end <= start).length;
  const doubts: Doubt[] = [];
  for (const [index, { old, fresh }] of moves.entries()) {
    const places = [actsBefore(was.acts, old), actsBefore(now.acts, fresh)];
    // A diff may show either of the two as what moved.
    const crossed = was.acts.length === now.acts.length ? was.acts.slice(Math.min(...places), Math.max(...places)) : [];
    for (const span of crossed.length > 0 ? [old, ...crossed] : [])
      doubts.push([span, `It moves the import of ${old.source} past a statement that may prepare for it.`]);
    const earlier = moves.slice(0, index);
    const passed = earlier.filter((it) => it.fresh.start > fresh.start && it.old.source !== old.source);
    if (passed.length === 0) continue;
    // What is loaded above both, before and after, is not loaded again.
    const above = earlier.filter((it) => it.fresh.start < fresh.start && it.old.start < (passed[0]?.old.start ?? 0));
    const done = new Set(above.flatMap((it) => effectOf(it.old)));
    const active = [old, ...passed.map((it) => it.old)].flatMap(effectOf).find((it) => !done.has(it));
    if (!active) continue;
    for (const span of [old, ...passed.map((it) => it.old)])
      doubts.push([span, `It changes when ${active} is loaded, which runs code when it is imported.`]);
  }
  return doubts;
}

/** Of two imports that may bind the same name, the later one wins. */
async function shadowed({ was, now }: Comparison): Promise<Doubt[]> {
  const placeOf = (it: Import) => now.imports.find((other) => other.isTop && keyOf(other) === keyOf(it))?.start;
  const top = was.imports.filter((it) => it.isTop && placeOf(it) !== undefined);
  const bindsAny = ({ name, local }: Import) => name === "*" && (local ?? "*") === "*";
  // Several `import a.b` bind the same package.
  const clash = (a: Import, b: Import) =>
    a.source !== b.source &&
    (bindsAny(a) ||
      bindsAny(b) ||
      (a.local !== undefined && a.local === b.local && Boolean(a.name ?? b.name ?? !a.source.startsWith(a.local))));
  return top.flatMap((late, index) =>
    top
      .slice(0, index)
      .filter((early) => clash(early, late) && (placeOf(early) ?? 0) > (placeOf(late) ?? 0))
      .flatMap((early) =>
        [early, late].map(
          (span): Doubt => [
            span,
            `It swaps the imports from ${early.source} and ${late.source}, which may bind the same name.`,
          ],
        ),
      ),
  );
}

/** Running an import says nothing about taking it away or moving it, so that is judged on the whole project. */
export async function importsKept(changed: ChangedFile, facts: Facts): Promise<Results> {
  const { graph, workspace, standingOf } = facts;
  const hunks = changed.hunks.filter(({ hunk }) => !isCosmetic(standingOf(hunk)));
  if (!graph || hunks.length === 0) return [];
  const [was, now] = SIDES.map((side) => {
    const { imports, acts } = graph.loadingIn(changed[side], changed.file);
    return { imports: imports.filter(({ isRun }) => isRun), acts };
  }) as [Comparison["was"], Comparison["now"]];
  // An effect that a test needs shows when it runs.
  const checks = workspace.tests.has(changed.file) ? [lostNames] : [lostNames, lostModules, reordered, shadowed];
  const doubts = (await Promise.all(checks.map((check) => check({ changed, graph, facts, was, now })))).flat();
  return hunks.flatMap(({ hunk, before }): Results => {
    const [objection] = unique(doubts.filter(([span]) => intersect(span, before)).map(([, words]) => words));
    return objection ? [[hunk, { objection }]] : [];
  });
}
