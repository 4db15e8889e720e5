import { SetupError } from "../../core/errors.js";
import type { Host } from "../../core/host.js";
import type { Choice } from "../../core/scan.js";
import { openRival, openTool } from "../../hunt/open.js";
import { loadProjectSpec, type ProjectSpec } from "../../language/project.js";
import type { ToolChoice } from "../../linter/choice.js";
import { inFolder, type Place, type ProjectLinter, type Scope } from "../../linter/project.js";
import { chooseRules, findRule, type Rule } from "../../linter/rules.js";
import { loadSpecs } from "../../linter/specs.js";
import type { Workbench } from "../../oracle/subject.js";
import { someOf } from "../../report/scan-words.js";
import { shellCommand } from "../../report/shell.js";
import { count, named } from "../../report/words.js";
import type { Project } from "../../sandbox/sandbox.js";
import { type GateTools, openGateTools } from "../gates/tools.js";
import { type Config, readConfig } from "./config.js";
import { detectLinter, detectVersion, fallbackRules, firstClue, isConfigured, testSwitchesOf } from "./detect.js";
import { environmentOf, networkSettings } from "./environment.js";
import { withPackageCache } from "./packages.js";
import { openPlace } from "./place.js";
import type { Repository } from "./repository.js";
import { dropCaches, takeSnapshot } from "./snapshot.js";
import { fixableSources, type Sources } from "./sources.js";

export interface ProjectOptions extends ToolChoice, Config {
  /** Runs once, in the sandbox, with a network. Only the user can give it. */
  setup?: string;
  /** An earlier version or build. Only the rules whose fixes differ from its own are tested. */
  against?: string;
}

/** A project, ready in the sandbox with its linter. */
export interface Workspace extends Workbench, Sources, GateTools {
  repository: Repository;
  spec: ProjectSpec;
  place: Place;
  projectLinter: ProjectLinter;
  scope: Scope;
  project: Project;
  signal: AbortSignal;
  unsafe: boolean;
  choices: Choice[];
  /** The same project under the linter of `against`. */
  earlier?: Workspace;
}

const SETUP_LIMITS = { seconds: 1800, memoryBytes: 2 ** 33, processes: 1024, diskBytes: 2 ** 32, outputBytes: 2 ** 26 };

/** Each setting from the command line, else from fixhunt.yaml, with which of the two it was. */
export function settingsOf(repository: Repository, options: ProjectOptions) {
  const config = readConfig(repository);
  return <K extends keyof Config>(name: K) => {
    const value = options[name] ?? config[name];
    return value === undefined
      ? undefined
      : { value: value as NonNullable<Config[K]>, from: options[name] === undefined ? "fixhunt.yaml" : `--${name}` };
  };
}

async function chooseLinter(repository: Repository, options: ProjectOptions, host: Host) {
  const specs = loadSpecs(options.toolFile ?? []);
  const given = settingsOf(repository, options)("tool");
  const detected = given ? undefined : detectLinter(repository, specs);
  const name = given?.value ?? detected?.spec.id ?? "";
  const spec = specs.find(({ id }) => id === name.toLowerCase());
  const pinned = spec && !options.bin ? detectVersion(repository, spec) : undefined;
  const workbench = await openTool({ ...options, tool: pinned ? `${name}@${pinned.version}` : name }, host);
  const { id, version } = workbench.linter.tool;
  const versionFrom = options.bin
    ? "--bin"
    : (pinned?.from ?? (spec ? "fixhunt's default, as the project pins none" : given?.from));
  const choices = [
    { what: "Linter", value: id, from: given?.from ?? detected?.from ?? "" },
    { what: "Version", value: version, from: versionFrom ?? "" },
  ];
  return { workbench, choices };
}

export async function openWorkspace(
  repository: Repository,
  options: ProjectOptions,
  host: Host,
  needsGates = true,
): Promise<Workspace> {
  const setting = settingsOf(repository, options);
  const { workbench, choices } = await chooseLinter(repository, options, host);
  const { linter, language, runner, sandbox } = workbench;
  const spec = loadProjectSpec(language.id);

  const rules = setting("rules") ?? fallbackRules(repository, linter.spec);
  const isAll = rules?.value.some((rule) => rule.toUpperCase() === "ALL");
  const kind = rules ? (isAll ? "all" : "named") : "project";
  // One deprecated rule under a glob would make the linter refuse them all.
  const isWanted = (rule: Rule) => !rule.deprecated || rules?.value.some((typed) => findRule([rule], typed));
  const scope: Scope = {
    kind,
    rules:
      kind === "project" ? [] : chooseRules(await linter.rules(), isAll ? undefined : rules?.value).filter(isWanted),
  };
  const unsafe = setting("unsafe");
  const target = firstClue(repository, linter.spec.project?.targets);
  const environment = await withPackageCache(
    environmentOf(repository, spec, runner.installation, runner.platform),
    spec,
    {
      root: repository.root,
      isSetUp: options.setup !== undefined,
      bin: sandbox.guest ? undefined : runner.installation.bin,
    },
  );
  const { unusable } = environment;
  if (unusable && !options.setup) {
    throw new SetupError(
      `${unusable.folder} cannot work in ${sandbox.name}: ${unusable.reason}.\n` +
        "Give the command that installs the project's packages with --setup. It runs in a copy, and leaves yours alone.",
    );
  }
  const enabled = isConfigured(repository, linter.spec) ? "those that the project enables" : "the linter's defaults";
  choices.push(
    { what: "Rules", value: rules?.value.join(", ") ?? enabled, from: rules?.from ?? "" },
    { what: "Fixes", value: unsafe?.value ? "safe and unsafe" : "safe only", from: unsafe?.from ?? "" },
    ...(target ? [{ what: "Target", value: target.value, from: target.path }] : []),
    options.setup
      ? { what: "Set-up", value: options.setup, from: "--setup" }
      : {
          what: "Packages",
          value:
            environment.folder ??
            `those of ${language.spec.runtime.name} ${runner.runtime.version} ${sandbox.guest ? "in the image" : "on PATH"}`,
          from: "",
        },
  );

  const { sources, tests, passedOver } = fixableSources(repository, spec, setting("exclude")?.value ?? []);
  const leftAlone = passedOver.size > 0 ? `left alone: ${someOf([...passedOver.keys()], 5)}` : "";
  const amounts = `${count(sources.size - tests.size, "file")}, and ${tests.size} of tests`;
  choices.push({ what: "Sources", value: amounts, from: leftAlone });
  if (sources.size === 0)
    throw new SetupError(`${repository.name} has no ${language.id} source file to fix, apart from generated files.`);
  const project = takeSnapshot(repository, spec, options.setup !== undefined, unusable?.folder);
  const { against } = options;
  const rival = against ? (await openRival(workbench, { ...options, against }, host)).linter : undefined;
  if (rival)
    choices.push({
      what: "Against",
      value: `${named(rival.tool)}; only fixes that differ are tested`,
      from: "--against",
    });
  const mounts = [...environment.mounts, ...linter.mounts, ...(rival?.mounts ?? [])];
  if (options.setup) {
    host.note(`Setting up, with a network: ${options.setup}`);
    const network = networkSettings(sandbox.guest !== undefined);
    const first = spec.beforeSetup && !environment.folder ? `${shellCommand(spec.beforeSetup)} || exit\n` : "";
    const argv = inFolder(repository.folder, ["sh", "-c", first + options.setup]);
    const setup = { argv, env: { ...environment.env, ...network.env }, limits: SETUP_LIMITS, signal: host.signal };
    await sandbox.prepare({ mounts: [...mounts, ...network.mounts], project, setup });
    dropCaches(project, spec);
  }
  // A test command of the user's says for itself what is built.
  const switches = setting("run") ? [] : testSwitchesOf(repository, spec);
  const env = { ...environment.env, ...(switches.length > 0 && { FIXHUNT_TEST_SWITCHES: switches.join(" ") }) };
  const { mounts: gateMounts, ...gateTools } = needsGates
    ? await openGateTools(workbench, repository, spec, project, host)
    : { ownLinters: [], spares: new Map(), missing: [], mounts: [] };
  const place = await openPlace(
    workbench,
    repository,
    spec,
    { mounts: [...mounts, ...gateMounts], project, env },
    host,
  );
  const workspace = {
    ...workbench,
    ...gateTools,
    repository,
    spec,
    place,
    projectLinter: linter.inProject(place, scope),
    scope,
    sources,
    tests,
    passedOver,
    project,
    signal: host.signal,
    unsafe: unsafe?.value ?? false,
    choices,
  };
  if (!rival) return workspace;
  const theirs = chooseRules(await rival.rules(), undefined).filter(({ id }) =>
    scope.rules.some((rule) => rule.id === id),
  );
  // With none of the named rules, the earlier linter fixed nothing, so every fix is new.
  if (kind !== "project" && theirs.length === 0) return workspace;
  const earlierScope = { ...scope, rules: theirs };
  return {
    ...workspace,
    earlier: { ...workspace, linter: rival, scope: earlierScope, projectLinter: rival.inProject(place, earlierScope) },
  };
}
