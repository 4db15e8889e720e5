import { readdirSync } from "node:fs";
import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import { SetupError } from "../core/errors.js";
import { packagePath } from "../core/paths.js";
import { validated } from "../core/schema.js";
import { readTextFile } from "../core/text-file.js";
import { type LinterSpec, LinterSpecSchema } from "./spec.js";

const MAX_SPEC_BYTES = 2 ** 20;

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SetupError(`${file}: not valid JSON: ${(error as Error).message}.`);
  }
}

function loadSpec(file: string): LinterSpec {
  const spec = validated(LinterSpecSchema, parseJson(readTextFile(file, MAX_SPEC_BYTES), file), file);
  const refuse = (field: string, reason: string) => new SetupError(`${file}: field "${field}" ${reason}.`);
  const languages = readdirSync(packagePath("specs", "languages"));
  if (!languages.includes(spec.language)) throw refuse("language", `must be one of ${languages.join(", ")}`);
  for (const [index, { versions }] of (spec.overrides ?? []).entries()) {
    if (!validRange(versions)) throw refuse(`overrides.${index}.versions`, "is not a semver range");
  }
  return spec;
}

/** The shipped specs and the user's. A user's spec replaces a shipped one with the same id. */
export function loadSpecs(toolFiles: string[]): LinterSpec[] {
  const shipped = readdirSync(packagePath("tools"))
    .filter((name) => name.endsWith(".json"))
    .map((name) => packagePath("tools", name));
  return [...new Map([...shipped, ...toolFiles].map(loadSpec).map((spec) => [spec.id, spec])).values()];
}

/** The spec as it applies to one version. */
export function specFor(spec: LinterSpec, version: string): LinterSpec {
  const overrides = (spec.overrides ?? []).filter(({ versions }) => satisfies(coerce(version) ?? version, versions));
  return Object.assign({}, spec, ...overrides, { version });
}
