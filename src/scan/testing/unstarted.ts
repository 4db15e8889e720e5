import { join } from "node:path";
import { unique } from "../../core/collections.js";
import { LABELS } from "../../core/scan.js";
import { someOf } from "../../report/scan-words.js";
import type { Scanner } from "../scanner.js";
import { errorIn } from "./runners/output.js";

const MAX_NAMED = 3;
const MAX_CAUSE_LENGTH = 200;

/**
 * The packages in which some tests could not run. Nothing says which code those were for, so the tests vouch for no
 * file of such a package. A project that is no workspace is one package.
 */
export function untestedPackages({ workspace, referee }: Scanner) {
  const steps = referee.unstarted.map(({ step }) => step);
  const paths = unique(steps.map((step) => join(workspace.place.folder, step?.folder ?? ".")));
  return {
    steps: unique(steps.flatMap((step) => step?.id ?? [])),
    hold: (file: string) => paths.some((path) => path === "." || file.startsWith(`${path}/`)),
  };
}

/** Which tests could not run, why, and what to do. Empty if all could. */
export function unstartedWords({ referee: { unstarted } }: Scanner): string {
  const [first] = unstarted;
  if (!first) return "";
  const cause = (errorIn(first.error) || first.error).trim().split("\n")[0]?.slice(0, MAX_CAUSE_LENGTH);
  const names = someOf(
    unstarted.map(({ id }) => id),
    MAX_NAMED,
  );
  return `Some tests could not run, even with no fix: ${names}${cause ? ` (${cause})` : ""}. Install what they need with --setup, or leave them out with --run.`;
}

/** A fix that only the tests which could not run might have vouched for has no verdict. */
export function leaveUnstartedUnjudged(scanner: Scanner): void {
  const { tally } = scanner;
  const words = unstartedWords(scanner);
  const doubtful = tally.report.hunks.filter(({ label, reason }) => !LABELS[label].verifies || reason === words);
  if (words && doubtful.length > 0)
    tally.leaveUnjudged(
      doubtful.flatMap(({ rules }) => rules),
      words,
    );
}
