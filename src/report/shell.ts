import { quote } from "shlex";

// Everything here is printable ASCII on short lines, because it has to survive a clipboard and a line editor:
// a tab would start a completion, and spaces at the end of a line get trimmed.

/** Terminals in canonical mode drop what follows the first 1,024 bytes of a line. */
const MAX_PLAIN_LINE = 500;
const PRINTF_PIECE = /[^\n]{1,60}\n?|\n/gu;

const ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t", "\f": "\\f" };

const octal = (character: string) =>
  [...Buffer.from(character)].map((byte) => `\\0${byte.toString(8).padStart(3, "0")}`).join("");

/** An argument from which `printf %b` prints exactly `text`. */
const printfArgument = (text: string) =>
  quote(text.replace(/\\|[^ -~]/gu, (character) => ESCAPES[character] ?? octal(character)));

const isPrintable = (text: string) => /^[ -~]*$/.test(text);

export const shellWord = (word: string): string =>
  isPrintable(word) ? quote(word) : `"$(printf %b ${printfArgument(word)})"`;

export const shellCommand = (argv: string[]): string => argv.map(shellWord).join(" ");

/** POSIX shell that creates `path` holding `text`, byte for byte. */
export function shellWrite(path: string, text: string): string {
  const lines = text.split("\n");
  if (lines.pop() === "" && lines.every(isPlainLine)) {
    let marker = "EOF";
    while (text.includes(marker)) marker += "_";
    return `cat > ${shellWord(path)} <<'${marker}'\n${text}${marker}`;
  }
  const pieces = text.match(PRINTF_PIECE) ?? [];
  return [`printf %b > ${shellWord(path)}`, ...pieces.map(printfArgument)].join(" \\\n  ");
}

const isPlainLine = (line: string) => isPrintable(line) && !line.endsWith(" ") && line.length <= MAX_PLAIN_LINE;
