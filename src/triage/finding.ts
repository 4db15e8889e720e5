import { shortHash } from "../core/digest.js";
import { type Finding, rulesOf } from "../core/finding.js";
import type { Program } from "../core/program.js";
import { identify } from "../identity/identify.js";
import type { Evidence } from "../oracle/confirm.js";
import type { Subject } from "../oracle/subject.js";

/** How a program was come upon. It has no part in the finding's identity or rank. */
type Origin = Pick<Finding, "source" | "hazards">;

export const idOf = (finding: Pick<Finding, "tool" | "rule" | "rules" | "group">): string =>
  shortHash(finding.tool.id, finding.tool.version, ...rulesOf(finding), finding.group);

export function toFinding(subject: Subject, program: Program, evidence: Evidence, origin: Origin): Finding {
  const { linter, runner, language, rule } = subject;
  const { error: _, ...observed } = evidence;
  const witness = { ...observed, rule: rule.id, extension: program.extension, program: program.text };
  const identity = identify(witness, language, linter.spec);
  const needsVetting = evidence.kind === "behaviour" && evidence.complaint !== null;
  const needed = { rule: rule.id, unsafe: !evidence.labelledSafe, preview: evidence.needsPreview };
  const [running, fixing] = [runner.reproduction(program, needsVetting), linter.reproduction(needed, program)];
  return {
    id: idOf({ ...witness, ...identity, tool: linter.tool }),
    ...identity,
    tool: linter.tool,
    language: runner.runtime,
    ...witness,
    ...origin,
    docsUrl: rule.url || null,
    options: program.options ?? null,
    reproduction: { ...running, ...fixing, install: [...fixing.install, ...running.install] },
  };
}
