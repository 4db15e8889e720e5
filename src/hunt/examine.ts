import type { Finding } from "../core/finding.js";
import type { Program } from "../core/program.js";
import { confirm, type Evidence } from "../oracle/confirm.js";
import { classOf } from "../oracle/difference.js";
import { reachOf } from "../oracle/reach.js";
import type { Subject } from "../oracle/subject.js";
import { createScreen } from "../screen/screen.js";
import { toFinding } from "../triage/finding.js";
import { Examiner } from "./examiner.js";
import { verdictOnReach } from "./reach-verdict.js";

type Verdict = ReturnType<typeof verdictOnReach>["verdict"] | "unfixed" | "flaky" | "invalid";

type Examination = { finding: Finding } | { finding?: undefined; verdict: Verdict; detail: string };

/** The polished program with its own evidence. Undefined where only the plain commands see the difference. */
async function polished(subject: Subject, program: Program, evidence: Evidence) {
  const examiner = new Examiner(subject, createScreen(subject));
  const [screened] = await examiner.screen([program]);
  if (screened?.verdict !== "differs" || classOf(screened.difference) !== classOf(evidence)) return undefined;
  const { program: shorter } = await examiner.polish({ program, screened });
  if (shorter.text === program.text) return undefined;
  const again = (await confirm(subject, shorter)).evidence;
  return again?.kind === evidence.kind ? { program: shorter, evidence: again } : undefined;
}

/** Judges a program that no search made. If the fix is at fault, the finding is the one that a hunt would give. */
export async function examine(subject: Subject, program: Program): Promise<Examination> {
  const result = await confirm(subject, program);
  if (result.verdict === "same")
    return verdictOnReach(await reachOf(subject, program, result.fixed, result.before), result.detail);
  if (!result.evidence) return { verdict: result.verdict, detail: result.detail };
  const witness = (await polished(subject, program, result.evidence)) ?? { program, evidence: result.evidence };
  return { finding: toFinding(subject, witness.program, witness.evidence, { source: "user", hazards: [] }) };
}
