import { groupBy, unique } from "../core/collections.js";
import type { Hunk } from "../core/scan.js";

const codeIn = ({ file }: Hunk, lines: string[]) =>
  lines.filter((line) => /\w/.test(line)).map((line) => `${file} ${line.trim().replace(/,$/, "")}`);

/** The hunks in groups, so that one which takes a line away is with the nearest that puts it back. */
export function withMovesWhole(hunks: Hunk[]): Hunk[][] {
  const arrivals = groupBy(
    hunks.flatMap((hunk) => codeIn(hunk, hunk.added).map((code) => ({ code, hunk }))),
    ({ code }) => code,
  );
  const groups = new Map(hunks.map((hunk) => [hunk, [hunk]]));
  for (const from of hunks) {
    const distance = ({ hunk }: { hunk: Hunk }) => Math.abs(hunk.line - from.line);
    for (const code of codeIn(from, from.removed)) {
      const to = arrivals.get(code)?.toSorted((a, b) => distance(a) - distance(b))[0]?.hunk ?? from;
      const [own = [], other = []] = [groups.get(from), groups.get(to)];
      if (own === other) continue;
      own.push(...other);
      for (const hunk of other) groups.set(hunk, own);
    }
  }
  return unique(groups.values());
}
