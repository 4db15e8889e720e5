import { piecesOf } from "./phrase.js";
import { visible } from "./visible.js";

/** More backticks than any run in `text`, so that nothing inside can close them. */
function delimiter(text: string, atLeast: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 0);
  return "`".repeat(Math.max(atLeast, longest + 1));
}

/** A code block around text that is already visible. */
export function fenced(text: string, language = "text"): string {
  const fence = delimiter(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

export function codeSpan(text: string): string {
  const ticks = delimiter(text, 1);
  const padding = text.includes("`") ? " " : "";
  return ticks + padding + visible(text) + padding + ticks;
}

/** Text for the middle of a line, which Markdown and HTML will leave alone. */
export const prose = (text: string): string => visible(text).replace(/[\\`*_[\]<>&|~$]/g, "\\$&");

/** A title or a summary. Its code is fenced anew, so that no backtick in it can let the rest out. */
export const phrase = (text: string): string =>
  piecesOf(text)
    .map((piece) => (piece.isCode ? codeSpan(piece.text) : prose(piece.text)))
    .join("");

export const link = (label: string, url: string): string =>
  `[${prose(label)}](<${visible(url).replace(/[\\<>]/g, encodeURIComponent)}>)`;
