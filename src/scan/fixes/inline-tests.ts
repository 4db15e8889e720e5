import type { Syntax } from "../../changes/changed-file.js";
import { hunksIn } from "../../changes/hunks.js";
import type { Hunk } from "../../core/scan.js";
import type { Diagnostic } from "./diagnostics.js";
import { apartFrom, wholeFixes, withFixes } from "./whole.js";

/** A fixed file, without the fixes that change a test inside it: that test could not judge the others. */
export function keepingInlineTests(
  syntax: Syntax,
  file: string,
  original: string,
  fixed: string,
  diagnostics: () => Diagnostic[],
): string {
  const { inlineTests } = syntax.spec;
  const tests = inlineTests ? [...original.replaceAll("\r", "").matchAll(new RegExp(inlineTests, "gm"))] : [];
  if (tests.length === 0) return fixed;
  // A test may move in or out with its function, and no more.
  const bare = (line: string) => line.replace(/^\s+|\r?\n$/g, "");
  const testLines = new Set(tests.flatMap(([block]) => block.split("\n").map(bare)));
  const changesTest = ({ removed, added }: Hunk) =>
    removed.map(bare).some((line) => testLines.has(line) && !added.map(bare).includes(line));
  if (!hunksIn(file, original, fixed).some(changesTest)) return fixed;
  const fixes = wholeFixes(syntax, file, original, fixed, diagnostics());
  const kept = apartFrom(
    fixes,
    fixes.filter(({ hunks }) => hunks.some(changesTest)),
  );
  return withFixes(new Map([[file, original]]), kept).get(file) ?? original;
}
