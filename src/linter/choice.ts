import { unique } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import { readToolName } from "../core/version.js";
import type { Build } from "./open.js";
import type { LinterSpec } from "./spec.js";
import { loadSpecs } from "./specs.js";

/** How the user names a linter. */
export interface ToolChoice {
  /** `id` or `id@version`. */
  tool?: string;
  bin?: string;
  toolFile?: string[];
}

const ids = (specs: LinterSpec[]) => specs.map(({ id }) => id).join(", ");

export function specNamed(tool: string, toolFiles: string[] = []): LinterSpec {
  const specs = loadSpecs(toolFiles);
  const { id } = readToolName(tool);
  const named = specs.find((spec) => spec.id === id);
  if (named) return named;
  throw new SetupError(`Unknown linter "${id}". Choose among ${ids(specs)}, or add your own with --tool-file.`);
}

export function buildOf({ tool, bin }: ToolChoice): Build {
  const { version } = readToolName(tool ?? "");
  if (version !== undefined && bin) throw new SetupError("Give a version in --tool or a build in --bin, not both.");
  return { version, bin };
}

/** The build that `--against` names: a version, with or without its linter, or else a path. */
export function buildNamed(id: string, against: string): Build {
  const version = against.toLowerCase().replace(`${id}@`, "");
  return /^(latest|v?\d[\w.+-]*)$/.test(version) ? { version: version.replace(/^v/, "") } : { bin: against };
}

/** The linters to look for a rule in, in order. None is installed to decide this. */
export function candidatesFor(typed: string, { tool, toolFile = [] }: ToolChoice): LinterSpec[] {
  if (tool) return [specNamed(tool, toolFile)];
  const specs = loadSpecs(toolFile);
  const matching = (field: "rulePattern" | "namePattern", flags = "i") =>
    specs.filter((spec) => spec[field] && new RegExp(spec[field], flags).test(typed));
  // Letter case is all that tells some linters' ids apart.
  const exact = matching("rulePattern", "");
  const byId = exact.length > 0 ? exact : matching("rulePattern");
  if (byId.length > 1) throw new SetupError(`"${typed}" could be a rule of ${ids(byId)}. Choose one with --tool.`);
  const candidates = unique([...byId, ...matching("namePattern")]);
  if (candidates.length > 0) return candidates;
  throw new SetupError(`"${typed}" does not look like a rule of ${ids(specs)}. Name its linter with --tool.`);
}
