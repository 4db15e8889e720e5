import { posix } from "node:path";
import { type Finding, isIntended } from "../core/finding.js";
import type { ReportSpec } from "../linter/report-spec.js";
import type { LinterSpec } from "../linter/spec.js";
import { adviceBlocks } from "./advisory.js";
import { exactBlock, fillEncoded, printable } from "./encodings.js";
import { formFacts } from "./form-facts.js";
import { codeSpan, fenced, link, prose } from "./markdown.js";
import { newestWords } from "./releases.js";
import { visible } from "./visible.js";

const GENERAL: ReportSpec = {
  title: "{rule}: {headline}",
  fields: [
    { label: "Summary", facts: ["{summary}", "{siblings}"], open: "say why this matters" },
    { label: "Steps to reproduce", facts: ["{example}", "{config}", "{steps}"] },
    { label: "What happens", facts: ["{actual}"] },
    { label: "Versions", facts: ["{tool|prose} {version|prose}, {language} {languageVersion|prose}", "{releases}"] },
  ],
  fixture: {
    path: "{id}.{extension}",
    lines: ["{program}"],
    note: "Put it with the rule's test inputs. A correct fix leaves it alone or keeps its behaviour.",
  },
};

/** A finding in its project's own form. */
export interface Form {
  /** Where a person can file it. */
  url: string | null;
  aiPolicy: string | null;
  title: string;
  /** The `text` of a field with a `render` language is bare code, and that of any other is Markdown. */
  fields: { label: string; text: string; open: string | null; render?: string }[];
  /** `file` is its name beside the sheet. */
  fixture: { path: string; file: string; text: string; note: string };
}

export function formOf(finding: Finding, spec: LinterSpec | undefined, siblings: string[] = []): Form {
  const { template, aiPolicy, title, fields, fixture } = spec?.report ?? GENERAL;
  const facts = formFacts(finding, spec, siblings);
  const fill = (text: string) => fillEncoded(text, facts);
  const path = fill(fixture.path);
  const query = template ? `?template=${encodeURIComponent(template)}` : "";
  return {
    url: spec?.tracker ? `https://github.com/${spec.tracker}/issues/new${query}` : null,
    aiPolicy: aiPolicy ?? null,
    title: fill(title),
    fields: fields
      .map(({ label, facts = [], file, render, open, ifEmpty }) => {
        const text = file ? (finding.reproduction.files[file] ?? "") : facts.map(fill).filter(Boolean).join("\n\n");
        return { label, text, open: fill((text ? open : (ifEmpty ?? open)) ?? "") || null, render };
      })
      .filter(({ text, open }) => text || open),
    fixture: {
      path,
      file: `regression${posix.extname(path)}`,
      text: fill(fixture.lines.join("\n")),
      note: fill(fixture.note),
    },
  };
}

/** The fields to paste, between notes that are for the reporter alone. */
export function renderForm(finding: Finding, { url, aiPolicy, title, fields, fixture }: Form): string {
  const shown = printable(fixture.text);
  const blocks = [
    "# Before you report",
    [
      `Nothing was posted.${url ? ` The form is at ${link(url, url)}.` : ""}`,
      "Write each part marked TO WRITE yourself, and keep the mark on anything model-written.",
      ...(aiPolicy ? [`Read the project's ${link("policy on AI", aiPolicy)}.`] : []),
      ...(fields.some(({ render }) => render) ? ["Where a field is only a code block, paste what is inside it."] : []),
      `Newest release: ${prose(newestWords(finding))}.`,
      ...(isIntended(finding) ? ["This change seems to be the rule's purpose: read its docs first."] : []),
      ...(finding.typeError ? [`A type checker rejects the program: ${codeSpan(finding.typeError)}`] : []),
      ...(finding.status ? [`Already ${finding.status.state}. ${prose(finding.status.link ?? "")}`.trim()] : []),
      ...(finding.source === "model" ? ["The program, in the fixture too, is model-written."] : []),
      ...(finding.source === "user" ? ["The program comes from your own code: check that it may be public."] : []),
    ]
      .map((line) => `- ${line}`)
      .join("\n"),
    ...adviceBlocks(finding.id, finding.advisory),
    "# The issue",
    "## Title",
    fenced(visible(title)),
    ...fields.flatMap(({ label, text, open, render }) => [
      `## ${prose(label)}`,
      render && text ? exactBlock(text, render) : text,
      open && `**TO WRITE: ${prose(open)}.**`,
    ]),
    "# Regression fixture",
    `For ${codeSpan(fixture.path)}. ${prose(fixture.note)}`,
    fenced(shown.replace(/\n$/, ""), posix.extname(fixture.file).slice(1)),
    `${link(fixture.file, fixture.file)} holds the exact bytes.`,
  ];
  return `${printable(blocks.filter(Boolean).join("\n\n"))}\n`;
}
