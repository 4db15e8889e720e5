import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { unique } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import type { Reproduction } from "../core/finding.js";
import type { Host } from "../core/host.js";
import { fill, fillArgv, fillValues, type Variables } from "../core/template.js";
import { atLeast } from "../core/version.js";
import { BASE_ENV, type Image, type RunResult, type Sandbox } from "../sandbox/sandbox.js";
import type { Installation } from "../toolchain/installation.js";
import type { Rule } from "./rules.js";
import type { LinterSpec } from "./spec.js";
import { placeFor } from "./warm.js";

/** Which fixes to apply. */
export interface Selection {
  rule: string;
  unsafe: boolean;
  preview: boolean;
}

/** What one command is about. */
export interface Call extends Selection {
  /** The catalogue's entries for `rule`: one, or many for the spec's `everyRule`. */
  rules: Pick<Rule, "id" | "flag">[];
  options?: string;
  /** The programs, by file name. */
  files: Map<string, string>;
}

export const NO_CALL: Call = { rule: "", unsafe: false, preview: true, rules: [], files: new Map() };

export interface LinterSetup {
  spec: LinterSpec;
  sandbox: Sandbox;
  image: Image;
  /** What the image shows of this machine. */
  mounts: string[];
  bin: string;
  /** The node_modules folder that holds the linter's companions, if it has one. */
  modules?: string;
  /** False for a local build or a checkout, which can change without changing its version. */
  isRelease: boolean;
  /** How a person gets and calls the same build without fixhunt. A local build needs no commands. */
  plain: { commands: string[][]; bin: string; env?: string[] };
  runtime: Installation & { command: string };
  /** Facts about the interpreter, such as the version to target. */
  variables: Variables;
  signal: AbortSignal;
  note: Host["note"];
}

export const LIMITS = { memoryBytes: 2 ** 31, outputBytes: 2 ** 26, diskBytes: 2 ** 28, processes: 256 };
const DEFAULT_SECONDS = 20;
const SECONDS_FOR_ALL_RULES = 120;
const FILES_PER_EXTRA_SECOND = 50;

/** A linter that is a script finds its interpreter on PATH. */
export const pathFor = ({ runtime }: LinterSetup): string => `${dirname(runtime.bin)}:${BASE_ENV.PATH}`;

export const outputOf = ({ stdout, stderr }: RunResult): string => `${stderr}${stdout}`.trim();

/** A rule's options without the brackets of a list. */
export const itemsOf = (options: string): string => options.trim().replace(/^\[(.*)\]$/s, "$1");

export function ruleVariables({ switches }: LinterSpec, rule: string, options = ""): Variables {
  const slash = rule.lastIndexOf("/");
  const names = { rule, group: rule.slice(0, Math.max(slash, 0)), leaf: rule.slice(slash + 1) };
  const items = itemsOf(options);
  const template = switches?.options?.[items.trim() ? "on" : "off"] ?? [];
  return { ...names, options: fillArgv(template, { ...names, value: options, items }) };
}

/** An old linter refuses to target a language version that came after it. */
function cappedTarget({ spec: { newestTarget }, variables }: LinterSetup): Variables {
  if (!newestTarget || atLeast(newestTarget, `${variables.major}.${variables.minor}`)) return {};
  const [major = "", minor = ""] = newestTarget.split(".");
  return { major, minor };
}

export function variablesOf(setup: LinterSetup, { rule, rules, options, unsafe, preview, files }: Call): Variables {
  const { spec } = setup;
  const perRule = (template: string) => unique(rules.map(({ id }) => fill(template, ruleVariables(spec, id, options))));
  const given = {
    ...setup.variables,
    ...cappedTarget(setup),
    ...ruleVariables(spec, rule, options),
    ...Object.fromEntries(Object.entries(spec.each ?? {}).map(([name, template]) => [name, perRule(template)])),
    flags: unique(rules.flatMap(({ flag }) => flag || [])),
    unsafe: spec.switches?.unsafe?.[unsafe ? "on" : "off"] ?? [],
    preview: spec.switches?.preview?.[preview ? "on" : "off"] ?? [],
    files: [...files.keys()],
    modules: setup.modules ?? "",
    checkout: spec.checkout ?? "",
  };
  // A text may be code with braces of its own, so only a list gets every placeholder.
  const own = Object.entries(spec.variables ?? {}).map(([name, value]) => [
    name,
    Array.isArray(value) ? fillArgv(value, given) : fill(value, { checkout: given.checkout }),
  ]);
  return { ...Object.fromEntries(own), ...given };
}

export const scriptsOf = ({ scripts = [] }: LinterSpec): Record<string, string> =>
  Object.fromEntries(scripts.map((path) => [basename(path), readFileSync(path, "utf8")]));

/** Fills one of the spec's commands and runs it in the sandbox. */
export async function runCommand(setup: LinterSetup, argv: string[], call: Call, collect = false): Promise<RunResult> {
  const { spec, bin, runtime, signal } = setup;
  const variables = { ...variablesOf(setup, call), bin, runtime: runtime.bin };
  const usesScripts = spec.scripts?.some((path) => argv.includes(basename(path)));
  const isOneRule = call.rules.length === 1;
  const seconds = isOneRule ? (spec.timeoutSeconds ?? DEFAULT_SECONDS) : SECONDS_FOR_ALL_RULES;
  const files = fillValues(spec.files, variables);
  const env = { PATH: pathFor(setup), ...fillValues(spec.env, variables) };
  const { sandbox, image } = await placeFor(setup, call.rule, variables, { files, env });
  return sandbox.run(image, {
    argv: fillArgv(argv, variables),
    files: {
      ...(usesScripts && scriptsOf(spec)),
      ...files,
      ...Object.fromEntries(call.files),
    },
    env,
    limits: { ...LIMITS, seconds: seconds + Math.ceil(call.files.size / FILES_PER_EXTRA_SECOND) },
    collect,
    signal,
  });
}

export async function printedVersion(setup: LinterSetup): Promise<string> {
  const result = await runCommand(setup, setup.spec.versionCommand, NO_CALL);
  const version = result.status === 0 && /\d+\.\d+\.\d+[\w.+-]*/.exec(outputOf(result))?.[0];
  if (version) return version;
  const remedy = setup.isRelease ? `\nDelete ${setup.mounts[0]}, and it is installed again.` : "";
  throw new SetupError(
    `${setup.bin} does not look like ${setup.spec.id}: it printed no version. ${outputOf(result).slice(-1000)}${remedy}`,
  );
}

/** The fix as a person would run it. */
export function plainFix(setup: LinterSetup, call: Call): Pick<Reproduction, "install" | "files" | "fix"> {
  const { spec, plain, runtime, modules } = setup;
  const variables = { ...variablesOf(setup, call), bin: plain.bin, runtime: runtime.command };
  // A local build's companions are not in the folder where the commands run, and no linter's own library is.
  const isPointer = (template: string) =>
    template.includes("{bin}") || (plain.commands.length === 0 && modules && template.includes("{modules}"));
  const pointers = Object.entries(spec.env ?? {})
    .filter(([, template]) => isPointer(template))
    .map(([name, template]) => `${name}=${fill(template, variables)}`)
    .concat(plain.env ?? []);
  return {
    install: plain.commands,
    files: fillValues(spec.files, variables),
    fix: [...(pointers.length > 0 ? ["env", ...pointers] : []), ...fillArgv(spec.fix.argv, variables)],
  };
}
