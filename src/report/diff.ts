import { structuredPatch } from "diff";
import type { Finding } from "../core/finding.js";
import { type Line, remark } from "./excerpt.js";
import { linesOf, visibleLine } from "./visible.js";
import { count, fixedText } from "./words.js";

const WHOLE_PROGRAM_LINES = 30;
const CONTEXT_LINES = 3;
const MAX_LINES = 80;
/** The time of a diff grows with the square of this. */
const MAX_CHANGED_LINES = 1000;

const ROLES: Record<string, Line["role"]> = { " ": "plain", "+": "added", "-": "removed" };

/** The fix as a unified diff, with all of a small program. Where there is no fixed program, just the original. */
export function diffLines(finding: Finding): Line[] {
  const { program } = finding;
  const fixed = fixedText(finding) ?? program;
  return shortened(
    fixed === program ? linesOf(program).map((line) => markedLine(` ${line}`)) : changes(program, fixed, true),
  );
}

/** Only the lines that the fix changes, for a reader who has the program already. */
export const changedLines = (finding: Finding): Line[] =>
  shortened(changes(finding.program, fixedText(finding) ?? finding.program, false));

function shortened(lines: Line[]): Line[] {
  const rest = lines.length - MAX_LINES;
  return rest > 0 ? [...lines.slice(0, MAX_LINES), remark(count(rest, "more line"))] : lines;
}

function changes(program: string, fixed: string, hasContext: boolean): Line[] {
  const whole = hasContext && linesOf(program).length <= WHOLE_PROGRAM_LINES;
  const patch = structuredPatch("", "", program, fixed, "", "", {
    context: whole ? WHOLE_PROGRAM_LINES : hasContext ? CONTEXT_LINES : 0,
    maxEditLength: MAX_CHANGED_LINES,
  });
  if (!patch) return firstChanges(program.split("\n"), fixed.split("\n"));
  const isNumbered = hasContext ? !whole : patch.hunks.length > 1;
  return patch.hunks.flatMap(({ oldStart, lines }) => [
    ...(isNumbered ? [remark(`line ${oldStart}`)] : []),
    ...lines.map(markedLine),
  ]);
}

function firstChanges(before: string[], after: string[]): Line[] {
  const start = Math.max(
    0,
    before.findIndex((line, index) => line !== after[index]),
  );
  const shown = (mark: string, lines: string[]) =>
    lines.slice(start, start + WHOLE_PROGRAM_LINES).map((line) => markedLine(mark + line));
  return [remark(`line ${start + 1}`), ...shown("-", before), ...shown("+", after), remark("many more changes")];
}

function markedLine(line: string): Line {
  const mark = line.charAt(0);
  const role = ROLES[mark];
  return role ? { role, text: `${mark} ${visibleLine(line.slice(1))}`.trimEnd() } : remark("no newline at the end");
}
