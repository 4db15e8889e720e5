import { join } from "node:path";
import { unique } from "../core/collections.js";
import { someOf } from "../report/scan-words.js";
import type { Court } from "./breaks.js";
import { errorIn } from "./runners/output.js";

const MAX_NAMED = 3;
const MAX_CAUSE_LENGTH = 200;

/**
 * The packages in which some tests could not run. Nothing says which code those were for, so the tests vouch for no
 * file of such a package. A project that is no workspace is one package.
 */
export function untestedPackages({ workspace, referee }: Court) {
  const steps = referee.unstarted.map(({ step }) => step);
  const paths = unique(steps.map((step) => join(workspace.place.folder, step?.folder ?? ".")));
  return {
    steps: unique(steps.flatMap((step) => step?.id ?? [])),
    hold: (file: string) => paths.some((path) => path === "." || file.startsWith(`${path}/`)),
  };
}

/** Which tests could not run, why, and what to do. Empty if all could. */
export function unstartedWords({ referee: { unstarted } }: Court): string {
  const [first] = unstarted;
  if (!first) return "";
  const cause = (errorIn(first.error) || first.error).trim().split("\n")[0]?.slice(0, MAX_CAUSE_LENGTH);
  const names = someOf(
    unstarted.map(({ id }) => id),
    MAX_NAMED,
  );
  return `Some tests could not run, even with no fix: ${names}${cause ? ` (${cause})` : ""}. Install what they need with --setup, or leave them out with --run.`;
}
