import type { Replay } from "../core/event.js";
import type { Finding } from "../core/finding.js";
import { findRule } from "../linter/rules.js";
import { confirm } from "../oracle/confirm.js";
import type { Workbench } from "../oracle/subject.js";
import { subjectOf } from "./open.js";

/** Runs a finding's reproducer on a build, as `check` would. A fix that is now labelled unsafe counts as mended. */
export async function replay(workbench: Workbench, finding: Finding): Promise<Replay> {
  const { id, program: text, extension, options, labelledSafe } = finding;
  const { tool } = workbench.linter;
  const about = { id, rule: finding.rule, tool };
  const rule = findRule(await workbench.linter.rules(), finding.rule);
  if (!rule || rule.removed) return { ...about, state: "gone", verdict: "unfixed", detail: "It has no such rule." };
  const result = await confirm(subjectOf(workbench, rule, !labelledSafe), {
    text,
    extension,
    options: options ?? undefined,
  });
  const { verdict } = result;
  if (result.evidence) return { ...about, state: "reproduces", verdict, detail: "" };
  return {
    ...about,
    state: verdict === "same" || verdict === "unfixed" ? "gone" : "unjudged",
    verdict,
    detail: result.detail,
  };
}
