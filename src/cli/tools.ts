import { unique } from "../core/collections.js";
import { FixhuntError } from "../core/errors.js";
import type { Host } from "../core/host.js";
import { CHECKS, type Trial, trialOf } from "../hunt/conformance.js";
import { openWorkbench } from "../hunt/open.js";
import { loadLanguageSpec } from "../language/spec.js";
import { buildOf, specNamed, type ToolChoice } from "../linter/choice.js";
import { type Build, specOfRelease } from "../linter/open.js";
import type { LinterSpec } from "../linter/spec.js";
import { loadSpecs, releaseOf, specFor } from "../linter/specs.js";
import { coloursFor } from "../report/colours.js";
import { jsonDocument } from "../report/json.js";
import { linesOf, visible } from "../report/visible.js";
import { installTool, isInstalled, ROUTES } from "../toolchain/install.js";
import { onPath } from "../toolchain/run.js";
import { alignedLines } from "./columns.js";
import { interruptible } from "./interrupt.js";

interface Options extends Omit<ToolChoice, "tool"> {
  json?: boolean;
}

/** `fixhunt tools`: lists the linters, and installs none. */
export async function tools(options: Omit<Options, "bin">): Promise<number> {
  const listed = loadSpecs(options.toolFile ?? [])
    .map((spec) => specFor(spec, spec.version))
    .map((spec) => ({
      id: spec.id,
      version: spec.version,
      language: spec.language,
      installed: isInstalled(releaseOf(spec), spec.install),
    }))
    .sort((a, b) => a.id.localeCompare(b.id));
  const rows = listed.map(({ id, version, language, installed }) => [
    ...[id, version, language],
    installed ? "installed" : "installs on first use",
  ]);
  process.stdout.write(options.json ? jsonDocument({ tools: listed }) : alignedLines(rows));
  return 0;
}

/** `fixhunt tools install`: fills the cache ahead of use. It runs nothing that it installs, so it needs no sandbox. */
export const installTools = (named: string[], { toolFile = [], json }: Omit<Options, "bin">): Promise<number> =>
  interruptible(async ({ note, signal }) => {
    const asked = named.map((tool) => ({ spec: specNamed(tool, toolFile), version: buildOf({ tool }).version }));
    for (const spec of named.length === 0 ? loadSpecs(toolFile) : []) {
      const { runtime } = loadLanguageSpec(spec.language);
      const clients = spec.install.routes.flatMap(({ from }) => ROUTES[from].clients);
      const lacking = [runtime.commands, clients].find((commands) => onPath(...commands).length === 0);
      if (runtime.optional && lacking) note(`Leaving out ${spec.id}, which needs ${lacking.join(" or ")} on PATH`);
      else asked.push({ spec, version: spec.version });
    }
    const linters = await Promise.all(asked.map(({ spec, version }) => specOfRelease(spec, version)));
    const helpers = unique(linters.map(({ language }) => language))
      .flatMap((language) => Object.entries(loadLanguageSpec(language).tools ?? {}))
      .map(([id, tool]) => ({ id, ...tool }));
    const installed: { id: string; version: string; bin: string }[] = [];
    for (const { id, version, install } of [...linters.map((spec) => ({ ...spec, ...releaseOf(spec) })), ...helpers]) {
      signal.throwIfAborted();
      installed.push({ id, version, bin: (await installTool({ id, version }, install, note)).bin });
    }
    const rows = installed.map(({ id, version, bin }) => [id, version, bin]);
    process.stdout.write(json ? jsonDocument({ tools: installed }) : alignedLines(rows));
    return 0;
  });

interface Result {
  name: string;
  /** Null where it passed. */
  failure: string | null;
}

async function* resultsOf(spec: LinterSpec, build: Build, host: Host): AsyncIterable<Result> {
  const failed = (name: string, error: unknown): Result => {
    if (host.signal.aborted || !(error instanceof FixhuntError)) throw error;
    return { name, failure: error.message };
  };
  const opening = "installs, and lists the example's rule";
  let trial: Trial;
  try {
    trial = await trialOf(await openWorkbench(spec, build, host));
  } catch (error) {
    return yield failed(opening, error);
  }
  yield { name: opening, failure: null };
  for (const { name, run } of CHECKS) {
    yield await run(trial).then(
      () => ({ name, failure: null }),
      (error) => failed(name, error),
    );
  }
}

/** Where no build is named, the spec's word on its oldest version is tried too. */
async function* withOldest(spec: LinterSpec, build: Build, host: Host): AsyncIterable<Result> {
  yield* resultsOf(spec, build, host);
  const { oldest } = spec;
  if (build.version || build.bin || !oldest || oldest === spec.version) return;
  for await (const { name, failure } of resultsOf(spec, { version: oldest }, host))
    yield { name: `${oldest}, the oldest: ${name}`, failure };
}

function show({ name, failure }: Result): string {
  const { green, red } = coloursFor(process.stdout);
  const reasons = linesOf(failure ?? "").map((line) => `        ${visible(line)}\n`);
  return `${failure === null ? green("ok    ") : red("FAILED")}  ${name}\n${reasons.join("")}`;
}

/** `fixhunt tools test`: runs the conformance suite on `id`, `id@version` or a spec file. */
export const testTool = (named: string, options: Options): Promise<number> =>
  interruptible(async (host) => {
    const { toolFile = [], bin, json } = options;
    const isFile = named.endsWith(".json");
    const spec = isFile ? (loadSpecs([...toolFile, named]).at(-1) as LinterSpec) : specNamed(named, toolFile);
    const build = buildOf({ tool: isFile ? undefined : named, bin });
    const checks: Result[] = [];
    for await (const result of withOldest(spec, build, host)) {
      checks.push(result);
      if (!json) process.stdout.write(show(result));
    }
    const ok = checks.every(({ failure }) => failure === null);
    if (json) process.stdout.write(jsonDocument({ tool: spec.id, ok, checks }));
    return ok ? 0 : 2;
  });
