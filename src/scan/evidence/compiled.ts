import { withHunks } from "../../changes/hunks.js";
import { groupBy } from "../../core/collections.js";
import { LABELS } from "../../core/scan.js";
import type { Fix } from "../fixes/whole.js";
import type { Facts, Results } from "./standing.js";

/** Each fix costs a compilation of its file. Past this much text, the fixes of a file are only tried all together. */
const MAX_CHARACTERS_A_FILE = 2 ** 23;
const BATCH_CHARACTERS = 2 ** 22;

/** Proves a fix that no test vouches for, where the file compiles to the same thing with it. */
export async function sameCode({ workspace: { sources }, graph, fixes, standingOf }: Facts): Promise<Results> {
  if (!graph) return [];
  const isOpen = (hunk: Fix["hunks"][number]) => {
    const { label = "unknown", mustRun } = standingOf(hunk);
    return !LABELS[label].verifies || mustRun !== undefined;
  };
  const open = fixes.filter(({ hunks }) => hunks.some(isOpen) && !hunks.some((hunk) => standingOf(hunk).objection));
  let size = 0;
  const batches = groupBy(
    groupBy(open, ({ file }) => file),
    ([file, ofFile]) => {
      size += Math.min(MAX_CHARACTERS_A_FILE, ofFile.length * (sources.get(file)?.length ?? 0));
      return Math.floor(size / BATCH_CHARACTERS);
    },
  );
  const results: Results[] = [];
  for (const batch of batches.values()) {
    const variants = batch.flatMap(([file, ofFile]) => {
      const original = sources.get(file) ?? "";
      const sets = ofFile.length * original.length > MAX_CHARACTERS_A_FILE ? [ofFile] : ofFile.map((fix) => [fix]);
      return [[], ...sets].map((set) => {
        const hunks = set.flatMap((fix) => fix.hunks);
        return { file, hunks, text: withHunks(sources, hunks).get(file) ?? original };
      });
    });
    const codes = await graph.modules.compile(variants);
    let original: string | undefined;
    for (const [index, { hunks }] of variants.entries()) {
      if (hunks.length === 0) original = codes[index];
      else if (original && codes[index] === original)
        results.push(hunks.filter(isOpen).map((hunk) => [hunk, { label: "same-code", mustRun: undefined }]));
    }
  }
  return results.flat();
}
