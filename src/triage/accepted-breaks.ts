import { type Static, Type } from "@sinclair/typebox";
import { groupBy, unique } from "../core/collections.js";
import type { Break } from "../core/scan.js";
import { Closed } from "../core/schema.js";
import { knownSite } from "../core/site.js";

const Names = Type.Array(Type.String());
const Exact = Closed({
  tool: Type.String(),
  rules: Names,
  tests: Names,
  sites: Type.Array(Closed({ file: Type.String(), digest: Type.String() })),
});
/** Format 1 wrote these. They cannot say which break they accepted, so they accept none. */
const Vague = Closed({ tool: Type.String(), rules: Names, files: Names });

export const BreakEntry = Type.Union([Exact, Vague]);
export type BreakEntry = Static<typeof BreakEntry>;
type Exact = Static<typeof Exact>;

const keyOf = ({ file, digest }: Exact["sites"][number]) => `${file} ${digest}`;

/** A break's own hunks and changes show only one failure, so it is known by all that its rule does. */
function entryOf({ tool, rules, hunks, changes, leftOut }: Break): Exact {
  const ofOtherRules = rules.length > 1 ? hunks.map(knownSite) : [];
  const sites = [...leftOut.sites, ...ofOtherRules].map(({ file, line, digest = `line ${line}` }) => ({
    file,
    digest,
  }));
  return {
    tool: tool.id,
    rules,
    tests: unique([...changes.map(({ test }) => test), ...(leftOut.tests ?? [])]).sort(),
    sites: sites.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)),
  };
}

const areKin = (a: BreakEntry, b: BreakEntry) => a.tool === b.tool && `${a.rules}` === `${b.rules}`;

/** Sites are counted, as a copy of an accepted line is a new site. */
function covers(entry: Exact, other: Exact): boolean {
  const [tests, sites] = [new Set(entry.tests), groupBy(entry.sites, keyOf)];
  return (
    areKin(entry, other) &&
    other.tests.every((test) => tests.has(test)) &&
    [...groupBy(other.sites, keyOf)].every(([key, { length }]) => length <= (sites.get(key)?.length ?? 0))
  );
}

const filesOf = ({ hunks, leftOut }: Break) => [...hunks, ...leftOut.sites].map(({ file }) => file);

export function isAccepted(entries: BreakEntry[], broken: Break): boolean {
  const found = entryOf(broken);
  return entries.some((entry) => "sites" in entry && covers(entry, found));
}

/** Whether an entry of format 1 may have meant this break. */
export function isVaguelyAccepted(entries: BreakEntry[], broken: Break): boolean {
  const [found, files] = [entryOf(broken), filesOf(broken)];
  return entries.some(
    (entry) => "files" in entry && areKin(entry, found) && entry.files.some((file) => files.includes(file)),
  );
}

/** The entries with this break accepted. What the new entry says in full is dropped, and nothing else. */
export function withAccepted(entries: BreakEntry[], broken: Break): BreakEntry[] {
  if (isAccepted(entries, broken)) return entries;
  const [found, replaced] = [entryOf(broken), filesOf(broken)];
  const kept = entries.flatMap((entry): BreakEntry[] => {
    if (!areKin(entry, found)) return [entry];
    if ("sites" in entry) return covers(found, entry) ? [] : [entry];
    const files = entry.files.filter((file) => !replaced.includes(file));
    return files.length > 0 ? [{ ...entry, files }] : [];
  });
  return [...kept, found];
}
