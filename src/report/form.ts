import { posix } from "node:path";
import type { Finding } from "../core/finding.js";
import type { ReportSpec } from "../linter/report-spec.js";
import type { LinterSpec } from "../linter/spec.js";
import { adviceBlocks } from "./advisory.js";
import { fillEncoded, printable } from "./encodings.js";
import { formFacts } from "./form-facts.js";
import { codeSpan, fenced, link, prose } from "./markdown.js";
import { newestWords } from "./releases.js";
import { visible } from "./visible.js";

const GENERAL: ReportSpec = {
  title: "{rule}: {headline}",
  fields: [
    { label: "Summary", open: "say why this matters" },
    { label: "Steps to reproduce", facts: ["{example}", "{config}", "{command|code}"] },
    { label: "Expected", facts: ["{expected}"] },
    { label: "Actual", facts: ["{actual}"] },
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
  title: string;
  fields: { label: string; text: string; open: string | null }[];
  /** `file` is its name beside the sheet. */
  fixture: { path: string; file: string; text: string; note: string };
}

export function formOf(finding: Finding, spec: LinterSpec | undefined): Form {
  const { template, title, fields, fixture } = spec?.report ?? GENERAL;
  const facts = formFacts(finding, spec);
  const fill = (text: string) => fillEncoded(text, facts);
  const path = fill(fixture.path);
  const query = template ? `?template=${encodeURIComponent(template)}` : "";
  return {
    url: spec?.tracker ? `https://github.com/${spec.tracker}/issues/new${query}` : null,
    title: fill(title),
    fields: fields.map(({ label, facts = [], open }) => ({
      label,
      text: facts.map(fill).filter(Boolean).join("\n\n"),
      open: open ? fill(open) : null,
    })),
    fixture: {
      path,
      file: `regression${posix.extname(path)}`,
      text: fill(fixture.lines.join("\n")),
      note: fill(fixture.note),
    },
  };
}

/** The fields to paste, between notes that are for the reporter alone. */
export function renderForm(finding: Finding, { url, title, fields, fixture }: Form): string {
  const shown = printable(fixture.text);
  const blocks = [
    "# Before you report",
    [
      `Nothing was posted.${url ? ` The form is at ${link(url, url)}.` : ""}`,
      "Write each part marked TO WRITE yourself, and keep the mark on anything model-written.",
      `Newest release: ${prose(newestWords(finding))}.`,
      `Rank: ${finding.rank}. ${prose(finding.reason)}`,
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
    ...fields.flatMap(({ label, text, open }) => [`## ${prose(label)}`, open && `**TO WRITE: ${prose(open)}.**`, text]),
    "# Regression fixture",
    `For ${codeSpan(fixture.path)}. ${prose(fixture.note)}`,
    fenced(shown.replace(/\n$/, ""), posix.extname(fixture.file).slice(1)),
    `${link(fixture.file, fixture.file)} holds the exact bytes.`,
  ];
  return `${printable(blocks.filter(Boolean).join("\n\n"))}\n`;
}
