import type { Program } from "../core/program.js";
import { poolOf } from "../generate/sources.js";
import type { Subject } from "../oracle/subject.js";

/** The programs of the shipped pool that the rule may fix. */
export async function poolFor({ linter, language }: Subject): Promise<Program[]> {
  const { extensions = language.spec.extensions } = linter.spec;
  return poolOf(language).filter(({ extension }) => extensions.includes(extension));
}
