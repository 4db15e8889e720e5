import type { RunEvent } from "../core/event.js";
import type { Program } from "../core/program.js";
import type { Subject } from "../oracle/subject.js";
import { examine } from "./examine.js";

/** Applies the oracles to one of the user's programs. */
export async function* check(subject: Subject, program: Program): AsyncIterable<RunEvent> {
  yield { type: "started", command: "check", tool: subject.linter.tool, rule: subject.rule.id, seed: null };
  yield { type: "stage", stage: "confirming" };
  const started = performance.now();
  const result = await examine(subject, program);
  const { finding } = result;
  const { verdict, detail } = result.finding
    ? { verdict: result.finding.kind, detail: result.finding.summary }
    : result;
  if (finding) yield { type: "finding", finding };
  yield { type: "verdict", verdict, detail };
  const compared = Number(verdict === "same" || verdict === "behaviour");
  const confirmed = Number(Boolean(finding));
  const seconds = (performance.now() - started) / 1000;
  yield { type: "finished", stats: { generated: 1, compared, suspects: confirmed, confirmed, seconds } };
}
