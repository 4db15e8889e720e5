import type { Hunk } from "../../core/scan.js";
import type { Facts, Results, Standing } from "./standing.js";

const TOOLS = { types: "type checker", linter: "linter" };

/** Settles the hunks whose label waits for a gate, or for their module to load. */
export async function gated({ fixes, gates, standingOf }: Facts): Promise<Results> {
  const { reports, loadsAlone } = await gates;
  const ofRole = (role: string) => reports.filter((report) => report.role === role);
  const haveRun = (role: string) => ofRole(role).length > 0 && ofRole(role).every(({ error }) => !error);
  const [unrun] = ofRole("types").every(({ error }) => error) ? ofRole("types") : [];
  const objectionTo = (hunk: Hunk, { label, mustPass, mustRun }: Standing) =>
    (mustPass &&
      !haveRun(mustPass) &&
      `It changes a comment that a ${TOOLS[mustPass]} obeys, and that one has not checked it.`) ||
    (unrun &&
      label !== "same-tree" &&
      label !== "docstring-only" &&
      `The project's type checker, ${unrun.name}, could not run.`) ||
    (mustRun === "in a test" && "No passing test runs it.") ||
    (mustRun && !loadsAlone(hunk.file) && "No passing test loads it, and its module does not import alone.");
  return fixes
    .flatMap(({ hunks }) => hunks)
    .flatMap((hunk): Results => {
      const objection = objectionTo(hunk, standingOf(hunk));
      return objection ? [[hunk, { objection }]] : [];
    });
}
