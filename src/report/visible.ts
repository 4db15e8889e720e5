/** Controls, format characters, odd spaces, blank glyphs, and accents that look like their composed form. */
const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]|[\u0300-\u036f]/gu;

const NAMES: Record<string, string> = { "\t": "TAB", "\n": "LF", "\f": "FF", "\r": "CR", "\x1b": "ESC" };

const hex = (character: string, digits: number) =>
  (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(digits, "0");

/** Text as one line that can neither drive a terminal nor hide a character. */
export const visible = (text: string): string =>
  text.replace(INVISIBLE, (character) => `⟨${NAMES[character] ?? `U+${hex(character, 4)}`}⟩`);

/** A line of a program or of its output, where spaces at the end count too. */
export function visibleLine(line: string): string {
  const shown = visible(line);
  const trimmed = shown.trimEnd();
  return trimmed + "⟨SP⟩".repeat(shown.length - trimmed.length);
}

/** Lines without their line feeds. Other line breaks stay in the line, to be shown. */
export const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

export const hasInvisible = (text: string): boolean => linesOf(text).some((line) => visibleLine(line) !== line);

export const lacksFinalNewline = (text: string): boolean => text !== "" && !text.endsWith("\n");

/** A written file, which an observation holds as one character a byte, as text. */
export function decodeFile(latin1: string): string {
  const bytes = Uint8Array.from(latin1, (byte) => byte.charCodeAt(0));
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return latin1.replace(/[\x80-\xff]/g, (byte) => `⟨0x${hex(byte, 2)}⟩`);
  }
}
