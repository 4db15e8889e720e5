import { groupBy, unique } from "../core/collections.js";
import type { Verdict } from "../core/event.js";
import type { Reach } from "../oracle/reach.js";
import { someOf } from "../report/scan-words.js";

const MAX_LINES = 10;

function named(numbers: number[]): string {
  const lines = unique(numbers).map(String);
  return `${lines.length > 1 ? "lines" : "line"} ${someOf(lines, MAX_LINES)}`;
}

/** The verdict on a fix that made no difference, as the sentence `same` says. One change that never ran withholds it. */
export function verdictOnReach(reach: Reach, same: string): { verdict: Verdict; detail: string } {
  if (reach.neverRuns) return { verdict: "unreached", detail: same };
  const { changes, ran, missed, unmeasured } = reach;
  const caveats = [...groupBy(unmeasured, ({ why }) => why)].map(
    ([why, alike]) => `It is not known whether the change on ${named(alike.map(({ line }) => line))} ran. ${why}`,
  );
  if (missed.length === 0) {
    const layout = changes === 0 ? ["The fix changes only layout or comments."] : [];
    return { verdict: "same", detail: [same, ...layout, ...caveats].join(" ") };
  }
  const sentences = [
    `Nothing differed, but the changed code on ${named(missed)} never ran.`,
    ...(ran > 0 ? ["Other changed code did run."] : []),
    ...caveats,
    "Make the program run all of it, and check again.",
  ];
  return { verdict: "unreached", detail: sentences.join(" ") };
}
