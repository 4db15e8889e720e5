import type { Finding } from "../core/finding.js";
import { itemsOf, ruleVariables } from "../linter/commands.js";
import type { LinterSpec } from "../linter/spec.js";
import { type Facts, factNamed, fillEncoded } from "./encodings.js";
import { shellCommand } from "./shell.js";
import { usualCommand } from "./steps.js";

/** The facts in plain text that a spec's `report` can name: those of every finding, and then the spec's own. */
export function plainFacts(finding: Finding, spec: LinterSpec | undefined): Facts {
  const { id, rule, tool, language, program, extension, message, reproduction } = finding;
  const options = finding.options ?? "";
  const [, group = rule, leaf = rule] = /^(.*)\/(.*)$/.exec(rule) ?? /^(.*?)-(.*)$/.exec(rule) ?? [];
  const [major = "", minor = ""] = language.version.split(".");
  const facts: Facts = {
    id,
    rule,
    group,
    leaf,
    tool: tool.id,
    version: tool.version,
    language: language.id,
    languageVersion: language.version,
    major,
    minor,
    headline: finding.title,
    kind: finding.kind,
    safe: String(finding.labelledSafe),
    preview: String(finding.needsPreview),
    message,
    program,
    extension,
    file: reproduction.file,
    command: usualCommand(reproduction.fix),
    options,
    items: itemsOf(options),
    optionFlags: spec ? shellCommand([ruleVariables(spec, rule, options).options ?? []].flat()) : "",
  };
  for (const [name, own] of Object.entries(spec?.report?.facts ?? {})) {
    facts[name] = fillEncoded(typeof own === "string" ? own : chosen(own.cases, factNamed(facts, own.by)), facts);
  }
  return facts;
}

const chosen = (cases: Record<string, string>, value: string) =>
  Object.entries(cases).find(([pattern]) => new RegExp(pattern).test(value))?.[1] ?? "";
