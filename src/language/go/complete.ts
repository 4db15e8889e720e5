import type { Program } from "../../core/program.js";
import { mend } from "./mend.js";

/** Gives a fragment a package, its imports and a `main`, whether it holds declarations or statements. */
export function complete({ text }: Program): string[] {
  const body = text.replace(/^package \w+.*\n/m, "").trim();
  const forms = /^func main\(/m.test(body)
    ? [body]
    : [`${body}\n\nfunc main() {}`, `func main() {\n${body.replace(/^(?=.)/gm, "\t")}\n}`];
  return forms.map((form) => mend(`package main\n\n${form}\n`));
}
