import { changedFile, type Syntax } from "../../changes/changed-file.js";
import { type Files, hunksIn, inOrder, joinTouching, overlap, withHunks, withoutSpace } from "../../changes/hunks.js";
import { groupBy, unique } from "../../core/collections.js";
import type { Hunk } from "../../core/scan.js";
import type { Diagnostic } from "./diagnostics.js";
import { type Part, tiesIn } from "./ties.js";

/** The unit of a scan: hunks of one file that are applied all together, and only with the fixes that they need. */
export interface Fix {
  file: string;
  hunks: (Hunk & { rules: string[] })[];
  needs: Fix[];
  /** Set on an import that is no fix by itself, and comes with those that need it. */
  isShared: boolean;
}

/** Sets that grow by merging. */
class Groups {
  private readonly groups: Map<Part, Part[]>;

  constructor(parts: Part[]) {
    this.groups = new Map(parts.map((part) => [part, [part]]));
  }

  of(part: Part): Part[] {
    return this.groups.get(part) ?? [];
  }

  all(): Part[][] {
    return unique(this.groups.values());
  }

  merge(parts: Part[]): void {
    const [largest = [], ...others] = unique(parts.map((part) => this.of(part))).sort((a, b) => b.length - a.length);
    for (const part of others.flat()) {
      largest.push(part);
      this.groups.set(part, largest);
    }
  }
}

const onlySpacing = ({ hunk }: Part) => withoutSpace(hunk.removed.join("")) === withoutSpace(hunk.added.join(""));

/** Cuts what the linter made of a file into whole fixes. */
export function wholeFixes(
  syntax: Syntax,
  file: string,
  original: string,
  fixed: string,
  diagnostics: Diagnostic[],
): Fix[] {
  const changed = changedFile(syntax, file, original, fixed, hunksIn(file, original, fixed));
  const { parts, together, needs, shared } = tiesIn(syntax, changed, diagnostics);
  const groups = new Groups(parts);
  for (const some of together) groups.merge(some);
  const related = new Set(needs.flat());
  const [needed, isShared] = [new Set(needs.map(([, part]) => part)), new Set(shared)];
  // Nothing says which fix brought on a change that a later pass made, so any may have.
  for (const group of groups.all()) {
    const [first] = group;
    if (!first || groups.of(first) !== group || group.some((part) => part.isOwned || related.has(part))) continue;
    const distance = ({ hunk }: Part) => Math.abs(hunk.line - first.hunk.line);
    const causes = parts.filter(({ isOwned }) => isOwned).sort((a, b) => distance(a) - distance(b));
    groups.merge([first, ...(causes.length === 0 ? parts : group.every(onlySpacing) ? causes.slice(0, 1) : causes)]);
  }

  const fixOf = (group: Part[]): Fix => ({
    file,
    hunks: joinTouching(group.map(({ hunk }) => hunk)).map((hunk) => {
      const own = unique(group.filter((part) => overlap(part.hunk, hunk)).flatMap(({ rules }) => rules));
      return { ...hunk, rules: (own.length > 0 ? own : unique(group.flatMap(({ rules }) => rules))).sort() };
    }),
    needs: [],
    isShared: group.every((part) => isShared.has(part)) && group.some((part) => needed.has(part)),
  });
  const fixes = new Map(groups.all().map((group) => [group, fixOf(group)]));
  for (const [group, pairs] of groupBy(needs, ([part]) => groups.of(part))) {
    const fix = fixes.get(group) as Fix;
    fix.needs = unique(pairs.flatMap(([, other]) => fixes.get(groups.of(other)) ?? [])).filter((it) => it !== fix);
  }
  return [...fixes.values()];
}

/** These fixes, and all that they need. */
export function withNeeds(fixes: Fix[]): Fix[] {
  const all = new Set(fixes);
  for (const fix of all) for (const needed of fix.needs) all.add(needed);
  return [...all];
}

/** The most that can be applied of `fixes` while those in `held` are not. */
export function apartFrom(fixes: Fix[], held: Iterable<Fix>): Fix[] {
  const neededBy = groupBy(
    fixes.flatMap((fix) => fix.needs.map((needed) => ({ fix, needed }))),
    ({ needed }) => needed,
  );
  const out = new Set(held);
  for (const absent of out) for (const { fix } of neededBy.get(absent) ?? []) out.add(fix);
  const kept = new Set(withNeeds(fixes.filter((fix) => !fix.isShared && !out.has(fix))));
  return fixes.filter((fix) => kept.has(fix));
}

export const hunksOf = (fixes: Fix[]): Hunk[] =>
  inOrder(withNeeds(fixes).flatMap(({ hunks }) => hunks.map(({ rules: _, ...hunk }) => hunk)));

export const rulesOf = (fixes: Fix[]): string[] =>
  unique(fixes.flatMap(({ hunks }) => hunks.flatMap(({ rules }) => rules))).sort();

/** The files that these fixes change, as they then are. */
export const withFixes = (sources: Files, fixes: Fix[]): Files => withHunks(sources, hunksOf(fixes));
