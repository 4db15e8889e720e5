import type { Finding } from "../core/finding.js";
import type { LinterSpec } from "../linter/spec.js";
import { block, outcome } from "./blocks.js";
import { changedLines } from "./diff.js";
import { exactBlock, type Facts } from "./encodings.js";
import { codeSpan, fenced, link, phrase, prose } from "./markdown.js";
import { plainFacts } from "./plain-facts.js";
import { playgroundLink } from "./playground.js";
import { historyWords, newestWords } from "./releases.js";
import { reproductionScript } from "./reproduce.js";
import { stepsOf } from "./steps.js";
import { listingName, named } from "./words.js";

const paragraphs = (...parts: (string | false)[]) => parts.filter(Boolean).join("\n\n");

const savedAs = (name: string, text: string, language?: string) =>
  paragraphs(`${codeSpan(name)}:`, exactBlock(text, language, name));

const DISCLOSURE = "The program is model-written, or derived from one that is.";

/** What comes from a model is quoted and disclosed, which is the strictest that any project's policy asks. */
function example({ program, source, language, reproduction }: Finding): string {
  const shown = savedAs(reproduction.file, program, language.id);
  return source === "model" ? paragraphs(DISCLOSURE, shown.replace(/^/gm, "> ")) : shown;
}

function actual(finding: Finding, spec: LinterSpec | undefined): string {
  const changes = changedLines(finding);
  const remarks = [
    spec?.switches?.unsafe && `The fix is marked ${finding.labelledSafe ? "safe" : "unsafe"}.`,
    finding.needsPreview && "It needs preview mode.",
  ];
  return paragraphs(
    changes.length > 0 && paragraphs(`${prose(listingName(finding))}:`, block(changes, "diff")),
    ...outcome(finding),
    remarks.filter(Boolean).join(" "),
  );
}

const EXPECTED: Record<Finding["kind"], string> = {
  behaviour: "No fix, or one after which the program does the same.",
  syntax: "No fix, or one that leaves valid code.",
  crash: "No crash.",
  fixpoint: "No fix, or one that settles.",
};

function releases(finding: Finding): string {
  const { newest, history } = finding.advisory ?? {};
  const words = history && historyWords(history);
  const sentences = [
    newest && `Newest release: ${newestWords(finding)}.`,
    words && `Brought by: ${words.brought}. Mended: ${words.mended}.`,
  ];
  return prose(sentences.filter(Boolean).join(" "));
}

/** All that a spec's form can name: the plain facts, and these in Markdown. */
export function formFacts(finding: Finding, spec: LinterSpec | undefined, siblings: string[]): Facts {
  const playgroundUrl = (spec && playgroundLink(finding, spec)) ?? "";
  return {
    summary: phrase(finding.summary),
    example: example(finding),
    disclosure: finding.source === "model" ? DISCLOSURE : "",
    config: paragraphs(...Object.entries(finding.reproduction.files).map(([name, text]) => savedAs(name, text))),
    steps: paragraphs(`With ${prose(named(finding.tool))}:`, fenced(stepsOf(finding).join("\n"), "sh")),
    expected: EXPECTED[finding.kind],
    actual: actual(finding, spec),
    siblings: siblings.length > 0 ? `The same seems to happen with ${siblings.map(codeSpan).join(", ")}.` : "",
    playground: playgroundUrl && link("Playground", playgroundUrl),
    playgroundUrl,
    script: fenced(reproductionScript(finding), "sh"),
    releases: releases(finding),
    ...plainFacts(finding, spec),
  };
}
