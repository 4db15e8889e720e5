import { groupBy, halves, inChunks, zip } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import type { Program } from "../core/program.js";
import type { Bundle } from "../language/batch.js";
import type { FixOutcome, Linted } from "../linter/linter.js";
import type { Subject } from "../oracle/subject.js";

/** "invalid" is a program that does not compile, where that is known before it is run. */
type ManyOutcome = FixOutcome | { type: "invalid" };

export const isTouched = ({ type }: ManyOutcome): boolean => type === "fixed" || type === "failed";

type Bundler = (programs: Program[]) => Bundle;

/** The valid programs, in groups that may share a file. */
async function bundleGroups({ runner, language }: Subject, programs: Program[]): Promise<Program[][]> {
  // One error stops a linter from fixing anything in the file, and the compiler finds it sooner.
  const compiles = await runner.sift(programs);
  const valid = programs.filter((_, index) => compiles[index]);
  const alike = groupBy(valid, ({ extension, options }) => `${extension} ${options}`).values();
  return [...alike].flatMap((group) => inChunks(group, language.spec.harness.programs));
}

const asFile = ({ text }: Bundle, [first]: Program[]): Program => ({ ...(first as Program), text });

async function fixTogether(subject: Subject, bundler: Bundler, programs: Program[]): Promise<[Program, FixOutcome][]> {
  if (programs.length === 0) return [];
  const { linter, selection, language } = subject;
  const bundle = bundler(programs);
  const [outcome] = (await linter.fix(selection, [asFile(bundle, programs)])) as [FixOutcome];
  if (outcome.type === "unfixed") return programs.map((program) => [program, outcome]);
  const texts = outcome.type === "fixed" && bundle.split(outcome.text);
  if (texts) {
    return zip(programs, texts).map(([program, text]) => [
      program,
      text === program.text ? { type: "unfixed" } : { type: "fixed", text },
    ]);
  }
  const rejection = outcome.type === "failed" && language.module.isRejection?.(outcome.complaint) && outcome.complaint;
  if (rejection) {
    const blamed = bundle.blame(rejection);
    const others = programs.filter((_, index) => !blamed.includes(index));
    if (blamed.length > 0) return fixTogether(subject, bundler, others);
    if (programs.length === 1) {
      throw new SetupError(`${linter.tool.id} cannot compile a valid program:\n${rejection.slice(0, 1000)}`);
    }
  }
  if (programs.length === 1) return zip(programs, await linter.fix(selection, programs));
  const [first, second] = halves(programs);
  return [...(await fixTogether(subject, bundler, first)), ...(await fixTogether(subject, bundler, second))];
}

/** Fixes many programs in the cheapest way that the language has. */
export async function fixMany(subject: Subject, programs: Program[]): Promise<ManyOutcome[]> {
  const { bundle } = subject.language.module;
  if (!bundle) return subject.linter.fix(subject.selection, programs);
  const outcomes = new Map<Program, FixOutcome>();
  for (const group of await bundleGroups(subject, programs)) {
    for (const [program, outcome] of await fixTogether(subject, bundle, group)) outcomes.set(program, outcome);
  }
  return programs.map((program) => outcomes.get(program) ?? { type: "invalid" });
}

/** Lints many programs in the same way. The lines of a bundled program's diagnostics are 0. */
export async function lintMany(subject: Subject, programs: Program[]): Promise<Linted[]> {
  const { linter, selection, language } = subject;
  if (!language.module.bundle) return linter.lint(selection, programs);
  const reports = new Map(programs.map((program) => [program, [] as Linted]));
  for (const group of await bundleGroups(subject, programs)) {
    const bundle = language.module.bundle(group);
    const [diagnostics] = await linter.lint(selection, [asFile(bundle, group)]);
    if (!diagnostics) for (const program of group) reports.delete(program);
    for (const diagnostic of diagnostics ?? []) {
      const owner = group[bundle.ownerOf(diagnostic.line) ?? -1];
      if (owner) reports.get(owner)?.push({ ...diagnostic, line: 0 });
    }
  }
  return programs.map((program) => reports.get(program));
}
