import picocolors from "picocolors";
import { expect, test } from "vitest";
import { renderSheet } from "../../src/report/sheet.js";
import { renderFinding } from "../../src/report/terminal.js";
import { observed, sample } from "./samples.js";

const plain = picocolors.createColors(false);

test("a sheet leads with the outputs, and states the facts", () => {
  const sheet = renderSheet(sample({ needsPreview: true, labelledSafe: false }), "1.2.3");
  expect(sheet).toMatch(/^# FURB129: unsafe fix .*\n\nBefore the fix:\n\n```text\n''\n''\n```\n\nAfter the fix:/);
  for (const fact of [
    "-     for line in f.readlines():\n+     for line in f:",
    "ruff 0.16.9, python 3.11.7, fixhunt 1.2.3",
    "**Labelled safe:** no",
    "**Needs preview:** yes",
    `likely. ${sample().reason}`,
    "the receiver is used again in the body",
  ]) {
    expect(sheet).toContain(fact);
  }
});

test("a crash leads with the complaint", () => {
  const crash = sample({ kind: "crash", change: null, fixed: null, after: null, complaint: "panicked at x.rs" });
  expect(renderSheet(crash, "1")).toMatch(/^# .* crashes ruff\n\nWith ruff 0.16.9:\n\n```text\npanicked at x.rs\n/);
  expect(renderFinding(crash, plain)).toContain("│ panicked at x.rs");
});

const unruly = "\x1b[2J\x9b\r\f\u202e\u200b\u00a0<img src=x>\n```\n````\n<img src=y>\n";
const unrulyFinding = sample({
  rule: unruly,
  reason: unruly,
  message: unruly,
  hazards: [{ id: "h", about: unruly }],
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
  expect(outside).toContain("## Regression fixture");
});

test("a large program is shown only around the fix", () => {
  const program = Array.from({ length: 200 }, (_, index) => `x = ${index}\n`).join("");
  const text = renderFinding(sample({ program, fixed: program.replace("x = 100", "y = 100") }), plain);
  expect(text).toMatch(/\[line 98\]\n +x = 97\n.*\+ y = 100.*x = 103\n\n/s);
});

test("the diff is coloured", () => {
  expect(renderFinding(sample(), picocolors.createColors(true))).toContain("\x1b[32m+     for line in f:");
});
