import { unique } from "../core/collections.js";
import type { Program } from "../core/program.js";
import { applyEdits } from "../language/edit.js";
import type { Language } from "../language/language.js";
import { Traits } from "../language/traits.js";
import type { Differing } from "../screen/screen.js";
import { rewordingsOf } from "./rewording.js";

const MAX_WAYS = 24;

/** Whether a reader sees the difference in the two outputs alone: each side says something, and not the same. */
export function showsDifference({ before, after }: Differing): boolean {
  if (!after) return true;
  return (
    Boolean(before.stdout.trim()) && before.stdout !== after.stdout && Boolean(after.stdout.trim() || after.status)
  );
}

/** The program with more output, in each way that its language has, the best first. */
export function louderForms(language: Language, program: Program): Program[] {
  const changes = rewordingsOf(language.parse(program), language, Traits.of(language).spec.showing);
  const texts = unique(changes.map((edits) => applyEdits(program.text, edits)));
  // The last way, a plain line of output, suits any program.
  const chosen = unique([...texts.slice(0, MAX_WAYS), ...texts.slice(-1)]);
  return chosen.map((text) => ({ ...program, text: language.module.mend?.(text) ?? text }));
}
