import type { Replay } from "../core/event.js";
import type { Finding } from "../core/finding.js";
import { findRule, type Rule } from "../linter/rules.js";
import { judge } from "../oracle/confirm.js";
import { extensionsOf, type Workbench } from "../oracle/subject.js";
import { subjectOf } from "./open.js";

/** A rule of another release in this one. It may have moved to another group, as out of a nursery. */
export function counterpartOf(rules: Rule[], id: string): Rule | undefined {
  const rule = findRule(rules, id) ?? findRule(rules, id.split("/").at(-1) ?? id);
  return rule?.removed ? undefined : rule;
}

/** Runs a finding's reproducer on a build, as `check` would. A fix that is now labelled unsafe counts as mended. */
export async function replay(workbench: Workbench, finding: Finding): Promise<Replay> {
  const { id, program: text, extension, options, labelledSafe } = finding;
  const { linter } = workbench;
  const about = { id, rule: finding.rule, tool: linter.tool };
  if (!extensionsOf(workbench).includes(extension))
    return {
      ...about,
      state: "unjudged",
      verdict: "invalid",
      detail: `"${extension}" is no kind of file that ${linter.tool.id} reads.`,
    };
  const rule = counterpartOf(await linter.rules(), finding.rule);
  if (!rule) return { ...about, state: "gone", verdict: "unfixed", detail: "It has no such rule." };
  const program = { text, extension, options: options ?? undefined };
  const result = await judge(subjectOf(workbench, rule, !labelledSafe), program, { known: finding });
  const { verdict } = result;
  if (result.evidence) return { ...about, state: "reproduces", verdict, detail: "" };
  const state = verdict === "same" || verdict === "unfixed" ? "gone" : "unjudged";
  return { ...about, state, verdict, detail: result.detail };
}

/** Whether a build has this bug: undefined where it cannot be told. A failure of another kind is another bug. */
export const hasBug = ({ state, verdict }: Replay, { kind }: Finding): boolean | undefined =>
  state === "unjudged" ? undefined : verdict === kind;
