import type { Program } from "../../core/program.js";
import { headersUsedBy, includeLines, includesOf } from "./headers.js";

/** Gives a fragment its headers and a `main`, whether it holds declarations or statements. */
export function complete({ text }: Program): string[] {
  const present = includesOf(text);
  const head = includeLines(headersUsedBy(text).filter((header) => !present.includes(header)));
  if (/\bmain\s*\(/.test(text)) return [head + text];
  const body = text.replace(/^#include.*\n/gm, "").trimEnd();
  const top = head + includeLines(present);
  return [`${top}${body}\nint main() {}\n`, `${top}int main() {\n${body.replace(/^(?=.)/gm, "  ")}\n}\n`];
}
