import type { RunEvent } from "../core/event.js";
import type { Program } from "../core/program.js";
import { confirm } from "../oracle/confirm.js";
import { reachOf } from "../oracle/reach.js";
import type { Subject } from "../oracle/subject.js";
import { toFinding } from "../triage/finding.js";
import { verdictOnReach } from "./reach-verdict.js";

/** Applies the oracles to one of the user's programs, as it is. */
export async function* check(subject: Subject, program: Program): AsyncIterable<RunEvent> {
  yield { type: "started", command: "check", tool: subject.linter.tool, rule: subject.rule.id, seed: null };
  yield { type: "stage", stage: "confirming" };
  const started = performance.now();
  const result = await confirm(subject, program);
  const { verdict, evidence } = result;
  if (result.evidence) {
    const origin = { source: "user" as const, hazards: [], contrived: undefined, byDesign: false };
    const finding = toFinding(subject, program, result.evidence, origin);
    yield { type: "finding", finding };
    yield { type: "verdict", verdict, detail: finding.reason };
  } else if (result.verdict === "same") {
    const reach = await reachOf(subject, program, result.fixed, result.before);
    yield { type: "verdict", ...verdictOnReach(reach, result.detail) };
  } else {
    yield { type: "verdict", verdict, detail: result.detail };
  }
  const compared = Number(verdict === "same" || verdict === "behaviour");
  const confirmed = Number(Boolean(evidence));
  const seconds = (performance.now() - started) / 1000;
  yield { type: "finished", stats: { generated: 1, compared, suspects: confirmed, confirmed, seconds } };
}
