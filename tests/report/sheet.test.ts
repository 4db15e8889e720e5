import picocolors from "picocolors";
import { expect, test } from "vitest";
import { phrase } from "../../src/report/markdown.js";
import { renderSheet } from "../../src/report/sheet.js";
import { renderFinding } from "../../src/report/terminal.js";
import { observed, sample } from "./samples.js";

const plain = picocolors.createColors(false);

const unfolded = (sheet: string) => sheet.replace(/<details>.*<\/details>/s, "");

test("a sheet leads with what is wrong, shows the program once, and states the facts", () => {
  const finding = sample({ needsPreview: true, labelledSafe: false });
  const sheet = unfolded(renderSheet(finding, "1.2.3", ["FURB101"]));
  expect(sheet.split("\n\n").slice(0, 3)).toEqual([`# FURB129: ${finding.title}`, finding.summary, "The fix:"]);
  expect(sheet.split("f.write(")).toHaveLength(2);
  for (const fact of [
    "-     for line in f.readlines():\n+     for line in f:",
    "Before the fix:\n\n```text\n''\n''\n```\n\nAfter the fix:",
    "ruff 0.16.9, python 3.11.7, fixhunt 1.2.3",
    "**Labelled safe:** no",
    "**Needs preview:** yes",
    "**Same bug in:** `FURB101`",
    "https://play.ruff.rs/#",
    `likely. ${finding.reason}`,
  ]) {
    expect(sheet).toContain(fact);
  }
  expect(sheet).not.toContain("receiver");
});

test("a crash shows the complaint, and no expected output", () => {
  const fields = { change: null, fixed: null, before: observed(), after: null, complaint: "panicked at x.rs" };
  const crash = sample({ kind: "crash", ...fields });
  expect(renderSheet(crash, "1")).toMatch(
    /The program:\n\n```python.*With ruff 0.16.9:\n\n```text\npanicked at x.rs\n/s,
  );
  expect(renderSheet(crash, "1")).not.toContain("expected");
  expect(renderFinding(crash, plain)).toContain("│ panicked at x.rs");
});

test("a fix that was taken back is shown", () => {
  const finding = sample({
    kind: "syntax",
    program: "0 or(bool)()\n",
    fixed: null,
    attempted: "0 orFalse\n",
    after: null,
  });
  for (const text of [renderSheet(finding, "1"), renderFinding(finding, plain)])
    expect(text).toMatch(/The fix, which ruff takes back:.*- 0 or\(bool\)\(\)\n *\+ 0 orFalse/s);
});

test.each([
  ["evaluates `a[0](b)` *twice*", "evaluates `a[0](b)` \\*twice\\*"],
  ["drops `` `a` ``", "drops `` `a` ``"],
  ["drops `f(`<b>`)`", "drops `f(`\\<b\\>`)`"],
  ["drops `a\nb` and `<b>", "drops `a⟨LF⟩b` and \\`\\<b\\>"],
])("the title %j is %j in Markdown", (title, markdown) => {
  expect(phrase(title)).toBe(markdown);
});

const unruly = "\x1b[2J\x9b\r\f\u202e\u200b\u00a0<img src=x>\n```\n````\n<img src=y>\n";
const unrulyFinding = sample({
  rule: unruly,
  reason: unruly,
  message: unruly,
  title: `\`${unruly}\` ${unruly}`,
  summary: unruly,
  typeError: unruly,
  program: unruly,
  fixed: `${unruly}x`,
  before: observed({ stdout: unruly, files: { [unruly]: "\x1b" } }),
  after: observed({ error: unruly, status: 1 }),
});

test("control and invisible characters are shown by name", () => {
  for (const text of [renderSheet(unrulyFinding, "1"), renderFinding(unrulyFinding, plain)]) {
    expect(text.replace(/[\n ]/g, "")).not.toMatch(/[\p{C}\p{Z}]/u);
    expect(text).toContain("⟨ESC⟩[2J⟨U+009B⟩⟨CR⟩⟨FF⟩⟨U+202E⟩⟨U+200B⟩⟨U+00A0⟩");
  }
});

test("markup stays inside its fence or span, or is escaped", () => {
  const outside = renderSheet(unrulyFinding, "1")
    .replace(/^(`{3,})\w+\n.*?\n {0,3}\1`*$/gms, "")
    .replace(/\\./g, "")
    .replace(/(`+)(?!`).*?\1/g, "");
  expect(outside).not.toContain("<img");
  expect(outside).toContain("## Upstream reports");
});

test("a large program is shown only around the fix", () => {
  const program = Array.from({ length: 200 }, (_, index) => `x = ${index}\n`).join("");
  const text = renderFinding(sample({ program, fixed: program.replace("x = 100", "y = 100") }), plain);
  expect(text).toMatch(/\[line 98\]\n +x = 97\n.*\+ y = 100.*x = 103\n\n/s);
});

test("the diff is coloured", () => {
  expect(renderFinding(sample(), picocolors.createColors(true))).toContain("\x1b[32m+     for line in f:");
});
