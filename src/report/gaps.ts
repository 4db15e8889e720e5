import { unintended } from "../core/finding.js";
import type { RunSummary } from "../core/run.js";
import { someOf, unreadWords } from "./scan-words.js";
import { count } from "./words.js";

const MAX_NAMES = 20;
const MAX_LENGTH = 2000;

/** How a command ended. */
export interface Ending {
  command: string;
  exitCode: number;
  /** Why it stopped early, if it did. */
  error?: string;
}

/** Why a hunt's search was not whole, if it was not. */
export function searchGap({ started, stats, findings, cutShort }: RunSummary): string | undefined {
  const isEmpty = started?.command === "hunt" && stats.compared + findings.length === 0;
  return cutShort ?? (isEmpty ? "No program was compared." : undefined);
}

/** All that a run should have checked and did not. Only where there is none does "nothing found" mean anything. */
export function gapsOf(run: RunSummary, { exitCode = 0, error }: Partial<Ending> = {}): string[] {
  const { outcomes, planned, findings, judged, report } = run;
  const failed = outcomes.filter(({ obstacle }) => obstacle === "failed");
  const unreached = planned.filter((rule) => !outcomes.some((outcome) => outcome.rule === rule));
  const unjudged = unintended(findings).filter(({ standing }) => standing === "unjudged");
  const gaps = [
    error,
    !error && searchGap(run),
    ...failed.slice(0, MAX_NAMES).map(({ rule, detail }) => `${rule} could not be checked: ${detail}`),
    failed.length > MAX_NAMES && `${count(failed.length - MAX_NAMES, "more rule")} could not be checked.`,
    unreached.length > 0 && `Never reached: ${someOf(unreached, MAX_NAMES)}.`,
    outcomes.length > 0 && outcomes.every(({ obstacle }) => obstacle) && "No rule could be exercised.",
    unjudged.length > 0 && `${count(unjudged.length, "finding")} could not be run on the other build.`,
    judged && judged.verdict !== "same" && findings.length === 0 && `${judged.verdict}: ${judged.detail}`,
    report?.unread && unreadWords(report.unread),
    report?.unjudged &&
      `Left unjudged: ${someOf(report.unjudged.rules, MAX_NAMES) || "all rules"}. ${report.unjudged.reason}`,
  ].flatMap((gap) => (gap ? [gap.slice(0, MAX_LENGTH)] : []));
  return gaps.length === 0 && exitCode > 1 ? ["The run could not judge."] : gaps;
}
