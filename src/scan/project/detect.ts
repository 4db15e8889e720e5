import { join } from "node:path";
import { groupBy } from "../../core/collections.js";
import { SetupError } from "../../core/errors.js";
import { extensionOf } from "../../core/program.js";
import { fill } from "../../core/template.js";
import { loadProjectSpec, type ProjectSpec } from "../../language/project.js";
import type { Clue } from "../../linter/project-spec.js";
import type { LinterSpec } from "../../linter/spec.js";
import type { Repository } from "./repository.js";

/** The first clue that the repository bears out: the file, and what the pattern's group matched. */
export function firstClue(repository: Repository, clues: Clue[] = []): { path: string; value: string } | undefined {
  for (const { file, pattern = "" } of clues) {
    for (const { path, text } of repository.near(file)) {
      const match = new RegExp(pattern, "m").exec(text);
      if (match) return { path, value: match[1] ?? "" };
    }
  }
  return undefined;
}

/** Clues may name the linter's package, so that a plugin can inherit them. */
function cluesOf({ project, install }: LinterSpec, kind: "configs" | "versions"): Clue[] {
  const variables = { package: install.routes[0]?.package ?? "" };
  return (project?.[kind] ?? []).map(({ file, pattern = "" }) => ({
    file: fill(file, variables),
    pattern: fill(pattern, variables),
  }));
}

/** The linter that the project has set up for its main language, or else that language's usual one. */
export function detectLinter(repository: Repository, specs: LinterSpec[]): { spec: LinterSpec; from: string } {
  const extensions = repository.scanned().map(extensionOf);
  const byLanguage = [...groupBy(specs, ({ language }) => language)]
    .map(([language, linters]) => {
      const { sources, manifest } = loadProjectSpec(language);
      const files = extensions.filter((extension) => Object.hasOwn(sources, extension)).length;
      return { linters, files, isDeclared: firstClue(repository, [{ file: manifest }]) !== undefined };
    })
    .filter(({ files }) => files > 0)
    // The scripts of generated documentation can outnumber a project's sources.
    .sort((a, b) => Number(b.isDeclared) - Number(a.isDeclared) || b.files - a.files);
  const candidates = byLanguage.flatMap(({ linters }) => linters);
  // A plugin runs inside the linter that it extends.
  for (const spec of candidates.filter((candidate) => !candidate.extends)) {
    const clue = firstClue(repository, cluesOf(spec, "configs"));
    if (clue) return { spec, from: clue.path };
  }
  const spec = candidates.find(({ project }) => project?.isDefault);
  if (spec) return { spec, from: "the default, as the project configures none" };
  throw new SetupError(`${repository.name} has no source file in a language that fixhunt can scan.`);
}

export const isConfigured = (repository: Repository, spec: LinterSpec): boolean =>
  firstClue(repository, cluesOf(spec, "configs")) !== undefined;

/** The rules for a project with no config, where the linter by itself would enable none with a fix. */
export function fallbackRules(repository: Repository, spec: LinterSpec): { value: string[]; from: string } | undefined {
  const value = spec.project?.defaultRules;
  if (!value || isConfigured(repository, spec)) return undefined;
  return { value, from: "fixhunt's default, as the project configures none" };
}

/** The arguments that make the project's build include its tests. */
export function testSwitchesOf(repository: Repository, { testSwitches }: ProjectSpec): string[] {
  if (!testSwitches) return [];
  const { file, pattern, argument } = testSwitches;
  const text = repository.read(join(repository.folder, file)) ?? "";
  const project = new RegExp(testSwitches.project, "im").exec(text)?.[1] ?? "";
  return [...text.matchAll(new RegExp(fill(pattern, { project }), "gim"))].map(([, name = ""]) =>
    fill(argument, { name }),
  );
}

/** Only a plain number is ever taken from a repository. */
export function detectVersion(repository: Repository, spec: LinterSpec): { version: string; from: string } | undefined {
  const clue = firstClue(repository, cluesOf(spec, "versions"));
  return clue && /^\d+\.\d+(\.\d+)?$/.test(clue.value)
    ? { version: clue.value.replace(/^\d+\.\d+$/, "$&.0"), from: clue.path }
    : undefined;
}
