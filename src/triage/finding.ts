import { shortHash } from "../core/digest.js";
import type { Finding } from "../core/finding.js";
import type { Program } from "../core/program.js";
import { identify } from "../identity/identify.js";
import { editShape } from "../language/hunks.js";
import type { Evidence } from "../oracle/confirm.js";
import { classOf } from "../oracle/difference.js";
import type { Subject } from "../oracle/subject.js";
import { type Cause, isCosmetic } from "./cause.js";
import { rank } from "./rank.js";

/** What is known about a program's past. */
export interface Origin extends Pick<Cause, "hazards" | "contrived"> {
  source: Finding["source"];
  byDesign: boolean;
}

type Seen = Pick<Evidence, "kind" | "change" | "fixed" | "before" | "after">;

export function causeOf({ language }: Subject, program: Program, seen: Seen, { hazards, contrived }: Origin): Cause {
  return {
    class: classOf(seen),
    cosmetic: isCosmetic(language, seen.before, seen.after),
    hazards,
    contrived,
    // Where the linter took its fix back there is no edit, and the program's own shape has to serve.
    shape: hazards.length > 0 ? "" : editShape(language, program.text, seen.fixed ?? ""),
  };
}

export function toFinding(subject: Subject, program: Program, evidence: Evidence, origin: Origin): Finding {
  const { linter, runner, language, rule } = subject;
  const cause = causeOf(subject, program, evidence, origin);
  const { error: _, ...observed } = evidence;
  const witness = { ...observed, rule: rule.id, extension: program.extension, program: program.text };
  const identity = identify(witness, language, linter.spec);
  const needsVetting = evidence.kind === "behaviour" && evidence.complaint !== null;
  const needed = { rule: rule.id, unsafe: !evidence.labelledSafe, preview: evidence.needsPreview };
  const [running, fixing] = [runner.reproduction(program, needsVetting), linter.reproduction(needed, program)];
  return {
    id: shortHash(linter.tool.id, linter.tool.version, rule.id, identity.group),
    ...identity,
    tool: linter.tool,
    rule: rule.id,
    language: runner.runtime,
    ...observed,
    ...rank(subject, program, evidence, cause, origin),
    hazards: cause.hazards.map(({ id, about }) => ({ id, about })),
    source: origin.source,
    extension: program.extension,
    program: program.text,
    docsUrl: rule.url || null,
    options: program.options ?? null,
    reproduction: { ...running, ...fixing, install: [...fixing.install, ...running.install] },
  };
}
