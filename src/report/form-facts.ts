import type { Finding } from "../core/finding.js";
import { itemsOf, ruleVariables } from "../linter/commands.js";
import type { LinterSpec } from "../linter/spec.js";
import { diffLines } from "./diff.js";
import { ENCODINGS } from "./encodings.js";
import { codeSpan, prose } from "./markdown.js";
import { transcript } from "./outputs.js";
import { historyWords, newestWords } from "./releases.js";
import { reproductionScript } from "./reproduce.js";
import { block, outcome } from "./sheet.js";
import { shellCommand } from "./shell.js";
import { headline, named } from "./words.js";

const paragraphs = (...parts: string[]) => parts.join("\n\n");

function releases(finding: Finding): string {
  const { newest, history } = finding.advisory ?? {};
  const words = history && historyWords(history);
  return prose(
    `Newest release: ${newest ? newestWords(finding) : "not tried"}.` +
      (words ? ` Brought by: ${words.brought}. Mended: ${words.mended}.` : ""),
  );
}

/** What a spec's `report` can name. The first group is plain text, and the second Markdown. */
export function formFacts(finding: Finding, spec: LinterSpec | undefined): Record<string, string> {
  const { id, rule, tool, language, program, before, after, fixed, extension, message, reproduction } = finding;
  const options = finding.options ?? "";
  const [, group = rule, leaf = rule] = /^(.*)\/(.*)$/.exec(rule) ?? /^(.*?)-(.*)$/.exec(rule) ?? [];
  const configs = Object.entries(reproduction.files).map(([name, text]) =>
    paragraphs(`${codeSpan(name)}:`, ENCODINGS.fenced(text)),
  );
  const modelNote = finding.source === "model" ? ["The program is model-written, or derived from one that is."] : [];
  return {
    id,
    rule,
    group,
    leaf,
    tool: tool.id,
    version: tool.version,
    language: language.id,
    languageVersion: language.version,
    headline: headline(finding),
    message,
    program,
    extension,
    file: reproduction.file,
    command: shellCommand(reproduction.fix),
    options,
    items: itemsOf(options),
    optionFlags: spec ? shellCommand([ruleVariables(spec, rule, options).options ?? []].flat()) : "",

    example: paragraphs(ENCODINGS.fenced(program, language.id), ...modelNote),
    config: configs.length > 0 ? paragraphs(...configs) : "No config file.",
    expected: after
      ? paragraphs("No fix, or one that keeps this behaviour:", block(transcript(before, after)))
      : "No fix, or one that ends without an error and leaves valid code.",
    actual: paragraphs(
      `${prose(`${rule} in ${named(tool)}: the ${headline(finding)}`)}.${finding.needsPreview ? " It needs preview mode." : ""}`,
      ...(fixed === null ? [] : [block(diffLines(finding), "diff")]),
      ...outcome(finding),
    ),
    script: ENCODINGS.fenced(`${reproductionScript(finding)}\n`, "sh"),
    releases: releases(finding),
  };
}
