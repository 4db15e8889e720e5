import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import { SetupError } from "../core/errors.js";
import type { Versioned } from "../core/finding.js";
import { packagePath } from "../core/paths.js";
import { validated } from "../core/schema.js";
import { readJsonFile } from "../core/text-file.js";
import { languageIds } from "../language/spec.js";
import { type LinterSpec, LinterSpecSchema } from "./spec.js";

const MAX_SPEC_BYTES = 2 ** 20;

/** What a spec says of its own rules and releases, and so does not hand down. */
const NOT_INHERITED = [
  "version",
  "oldest",
  "oldestForScan",
  "runsOn",
  "tracker",
  "report",
  "rulePattern",
  "namePattern",
  "overrides",
  "settings",
  "outOfScope",
  "intended",
  "kin",
  "example",
];

/** Each field of `top` replaces that of `base`, except that the dictionaries gain entries. */
function layered<T extends Partial<LinterSpec>>(base: T, top: Partial<LinterSpec>): T {
  const merged = (["files", "env", "variables"] as const)
    .filter((field) => base[field] && typeof top[field] === "object")
    .map((field) => [field, { ...base[field], ...top[field] }]);
  return { ...base, ...top, ...Object.fromEntries(merged) };
}

/** The release that a spec installs. */
export const releaseOf = ({ id, version, runsOn }: LinterSpec): Versioned => runsOn ?? { id, version };

function inherit(own: Partial<LinterSpec>, base: LinterSpec): Partial<LinterSpec> {
  const fields = Object.entries(own.install ? base : specFor(base, base.version));
  return layered(Object.fromEntries(fields.filter(([field]) => !NOT_INHERITED.includes(field))), own);
}

function loadSpec(file: string, written: Partial<LinterSpec> | null, known: Map<string, LinterSpec>): LinterSpec {
  const refuse = (field: string, reason: string) => new SetupError(`${file}: field "${field}" ${reason}.`);
  const base = known.get(written?.extends ?? "");
  if (written?.extends && !base) throw refuse("extends", `must be one of ${[...known.keys()].join(", ")}`);
  const spec = validated(LinterSpecSchema, written && base ? inherit(written, base) : written, file);
  const languages = languageIds();
  if (!languages.includes(spec.language)) throw refuse("language", `must be one of ${languages.join(", ")}`);
  for (const [index, { versions }] of (spec.overrides ?? []).entries()) {
    if (!validRange(versions)) throw refuse(`overrides.${index}.versions`, "is not a semver range");
  }
  for (const part of [spec, ...(spec.overrides ?? [])]) {
    part.scripts &&= part.scripts.map((path) => resolve(dirname(file), path));
    const missing = part.scripts?.find((path) => !existsSync(path));
    if (missing) throw refuse("scripts", `names ${missing}, which does not exist`);
  }
  if (written?.checkout) {
    const folder = resolve(dirname(file), written.checkout);
    if (!existsSync(folder) || !statSync(folder).isDirectory())
      throw refuse("checkout", `names ${folder}, which is not a folder`);
    spec.checkout = realpathSync(folder);
  }
  if (!base || written?.install) return spec;
  // Its version says nothing of its base's package, and a project's pin of that package says nothing of it.
  const project = spec.project && { ...spec.project, versions: [] };
  return { ...spec, project, runsOn: releaseOf(base) };
}

const readSpecFile = (file: string) => ({
  file,
  written: readJsonFile(file, MAX_SPEC_BYTES) as Partial<LinterSpec> | null,
});

/**
 * The shipped specs and then the user's, in the order given. A user's spec replaces a shipped one with the same id,
 * and may extend any that comes before it.
 */
export function loadSpecs(toolFiles: string[]): LinterSpec[] {
  const shipped = readdirSync(packagePath("tools"))
    .filter((name) => name.endsWith(".json"))
    .map((name) => readSpecFile(packagePath("tools", name)))
    .sort((a, b) => Number(Boolean(a.written?.extends)) - Number(Boolean(b.written?.extends)));
  const known = new Map<string, LinterSpec>();
  for (const { file, written } of [...shipped, ...toolFiles.map(readSpecFile)]) {
    const spec = loadSpec(file, written, known);
    known.delete(spec.id);
    known.set(spec.id, spec);
  }
  return [...known.values()];
}

/** The spec as it applies to one version. */
export function specFor(spec: LinterSpec, version: string): LinterSpec {
  const overrides = (spec.overrides ?? [])
    .filter(({ versions }) => satisfies(coerce(version) ?? version, versions))
    .map(({ versions: _, ...fields }) => (fields.install ? { ...fields, runsOn: undefined } : fields));
  return overrides.reduce<LinterSpec>(layered, { ...spec, version });
}
