import type { Finding } from "../../src/core/finding.js";
import { clipped } from "../../src/core/text.js";
import { diffLines } from "../../src/report/diff.js";
import { type Line, remark } from "../../src/report/excerpt.js";
import { complaintLines, transcript } from "../../src/report/outputs.js";
import { piecesOf } from "../../src/report/phrase.js";
import { visible } from "../../src/report/visible.js";
import { complainant, count } from "../../src/report/words.js";
import { type Token, tokenLines } from "../highlight.js";

const PREVIEW = { lines: 4, columns: 160 };
const SIGNS: Partial<Record<Line["role"], string>> = { added: "+", removed: "−", differs: "≠" };

/** A finding's title or summary. */
export const Phrase = ({ text }: { text: string }) => (
  <>
    {piecesOf(text).map(({ text, isCode }) => (isCode ? <code class="quoted">{visible(text)}</code> : visible(text)))}
  </>
);

function piece({ text, scope, isChanged }: Token) {
  const name = scope && `tok-${scope}`;
  if (isChanged) return <mark class={name}>{text}</mark>;
  return name ? <span class={name}>{text}</span> : text;
}

/** A line that has no tokens is shown as it is. */
export const Listing = ({ lines, tokens }: { lines: Line[]; tokens?: Map<Line, Token[]> }) => (
  <div class="code">
    {lines.map((line) => (
      <div class={`line ${line.role}`}>
        <span class="sign">{SIGNS[line.role]}</span>
        <code>{tokens?.get(line)?.map(piece) ?? line.text}</code>
      </div>
    ))}
  </div>
);

function tokensBy(lines: Line[], others: Line[], extension?: string): [Line, Token[]][] {
  const texts = (some: Line[]) => some.map(({ text }) => text);
  const tokens = tokenLines(texts(lines), texts(others), extension);
  return lines.map((line, index) => [line, tokens[index] ?? []]);
}

/** Takes lines that start with their sign and a space, as in the terminal. A calm one marks no words. */
export function Diff({ lines: signed, extension, isCalm }: { lines: Line[]; extension: string; isCalm?: boolean }) {
  const lines = signed.map((line) => (line.role === "remark" ? line : { ...line, text: line.text.slice(2) }));
  const side = (own: Line["role"]) => lines.filter(({ role }) => role === own || role === "plain");
  const [before, after] = [side("removed"), side("added")];
  const tokens = new Map([
    ...tokensBy(before, isCalm ? [] : after, extension),
    ...tokensBy(after, isCalm ? [] : before, extension),
  ]);
  return <Listing lines={lines} tokens={tokens} />;
}

/** The first changed lines of a fix, for a list. */
export function DiffPreview({ finding }: { finding: Finding }) {
  const all = diffLines(finding);
  const changed = all.filter(({ role }) => role === "added" || role === "removed");
  const lines = changed.length > 0 ? changed : all;
  const firstOf = (role: Line["role"]) => lines.filter((line) => line.role === role).slice(0, PREVIEW.lines / 2);
  const shown = lines.length > PREVIEW.lines ? (["removed", "added", "plain"] as const).flatMap(firstOf) : lines;
  const rest = lines.length - shown.length;
  const short = shown.map((line) => ({ ...line, text: clipped(line.text, PREVIEW.columns) }));
  return (
    <Diff
      lines={rest > 0 ? [...short, remark(count(rest, "more line"))] : short}
      extension={finding.extension}
      isCalm
    />
  );
}

function Output({ title, lines, others }: { title: string; lines: Line[]; others: Line[] }) {
  const printed = (some: Line[]) => some.filter(({ role }) => role !== "remark");
  const isOwn = (line: Line) => line.role === "remark" && !others.some(({ text }) => text === line.text);
  const remarks = lines.filter(isOwn).map((line): [Line, Token[]] => [line, [{ text: line.text, isChanged: true }]]);
  return (
    <figure class="output">
      <figcaption>{title}</figcaption>
      <Listing lines={lines} tokens={new Map([...tokensBy(printed(lines), printed(others)), ...remarks])} />
    </figure>
  );
}

/** What the program did before and after the fix, or what the compiler or the linter said. */
export function Outputs({ finding }: { finding: Finding }) {
  const { before, after } = finding;
  if (!after) {
    return (
      <figure class="output">
        <figcaption>With {complainant(finding)}</figcaption>
        <Listing lines={complaintLines(finding)} />
      </figure>
    );
  }
  const [earlier, later] = [transcript(before, after), transcript(after, before)];
  return (
    <div class="outputs">
      <Output title="Before the fix" lines={earlier} others={later} />
      <Output title="After the fix" lines={later} others={earlier} />
    </div>
  );
}

export const Copyable = ({ label, text }: { label: string; text: string }) => (
  <figure class="copyable">
    <figcaption>
      {label}
      <button type="button" class="small" data-copy aria-label={`Copy: ${label}`}>
        Copy
      </button>
    </figcaption>
    <pre>{text}</pre>
  </figure>
);
