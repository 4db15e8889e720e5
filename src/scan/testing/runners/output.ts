import { stripVTControlCharacters } from "node:util";
import { unique } from "../../../core/collections.js";

/** What differs between two runs, or moves with any edit, and says nothing about behaviour. */
const NOISE: [RegExp, string][] = [
  [/\d{4}-\d\d-\d\d[T ][\d:.,]+Z?|\b\d\d:\d\d:\d\d([.,]\d+)?/g, "<time>"],
  [/\b\d+(\.\d+)? ?(ms|s|secs?|seconds?|µs|us|ns)\b/g, "<duration>"],
  [/\bduration_ms:? [\d.]+/g, "<duration>"],
  [/\b0x[0-9a-f]{6,}\b/gi, "<address>"],
  [/\/tmp\/[\w.-]+/g, "<temporary>"],
  [/(\.\w+)(:\d+)+|(", line) \d+/g, "$1$3:<line>"],
];
const STACK_FRAME = /^\s+at .*:<line>|^\s+File ".*", line/;
const COVERAGE_ROW = /\|\s+[\d.]+\s+\||\s\d+\s+\d+\s+\d+%|^\[ *\d+%\]/;
const RAISED = /^(E +|# )?[\w.]*(Error|Exception)( \[\w+\])?:/;
/** As gcc, clang and Go write it. */
const COMPILER_ERROR = /^(?<place>\S.*\.\w+:\d+):\d+: (?!warning:|note:| )(?<message>.+)/;
const ERROR_LINE = /^.*\b(\w*(Error|Exception)\b|error:).*$/m;

/** The output of an unknown runner, without its noise. Stderr counts only where stdout is empty, as it holds warnings. */
export function normalisedLines(stdout: string, stderr: string): string[] {
  const text = stdout.trim() ? stdout : stderr.replace(/^.*Warning\b.*\n( {2}.*\n)?/gm, "");
  const quiet = NOISE.reduce(
    (result, [pattern, mark]) => result.replace(pattern, mark),
    stripVTControlCharacters(text),
  );
  // A traceback quotes source lines below each frame, and those change with any fix.
  const unquoted = quiet.replace(/^( +)(File ".*)\n(\1 +.*\n)+/gm, "$1$2\n");
  return unquoted
    .split("\n")
    .map((line) => line.trimEnd())
    .filter((line) => line && !STACK_FRAME.test(line) && !COVERAGE_ROW.test(line));
}

/** The first error in an output with the lines around it, for tests that vanished without one of their own. */
export function errorIn(output: string): string {
  const lines = stripVTControlCharacters(output).split("\n");
  const at =
    [RAISED, /error:/, COMPILER_ERROR, /^panic: /, ERROR_LINE]
      .map((pattern) => lines.findIndex((line) => pattern.test(line)))
      .find((index) => index >= 0) ?? -1;
  if (at < 0) return "";
  const [first = "", ...after] = lines.slice(at, at + 3);
  // A compiler names the place in the error's own line, and quotes the code below it.
  const around = COMPILER_ERROR.test(first)
    ? after.filter((line) => /^\s/.test(line) || COMPILER_ERROR.test(line))
    : [...lines.slice(Math.max(0, at - 4), at), ...after];
  return [first, ...around].join("\n").trim();
}

/** What a compiler says of the line that an error starts with. Empty if the error is not a compiler's. */
export function compilerMessagesIn(error: string): string {
  const errors = error.split("\n").map((line) => COMPILER_ERROR.exec(line)?.groups);
  return errors.flatMap((it) => (it && it.place === errors[0]?.place ? (it.message ?? []) : [])).join("\n");
}

/** The values in an output with one JSON object on a line. Other lines, and one that was cut off, are left out. */
export function jsonLines<T>(text = ""): T[] {
  return text.split("\n").flatMap((line) => {
    try {
      return line.startsWith("{") ? [JSON.parse(line)] : [];
    } catch {
      return [];
    }
  });
}

/** The sum of the figures before any of these words in a summary such as "2 passed, 1 failed". */
export const countIn = (summary: string, words: string): number =>
  [...summary.matchAll(new RegExp(`\\b(\\d+) (?:${words})\\b`, "g"))].reduce((sum, [, n]) => sum + Number(n), 0);

/** The lines of an output that match, without their colours. */
export const linesLike = (pattern: RegExp, output: string): string[] =>
  stripVTControlCharacters(output)
    .split("\n")
    .filter((line) => pattern.test(line));

/** A regular expression that matches any of these names. */
export const anyOf = (names: string[]): string =>
  unique(names)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"))
    .join("|");

/** An option with a regular expression for just these names, if there are any. */
export const exactly = (option: string, names: string[] = []): string[] =>
  names.length > 0 ? [option, `^(${anyOf(names)})$`] : [];
