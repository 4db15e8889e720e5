import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import { Budget } from "../core/budget.js";
import { SetupError } from "../core/errors.js";
import type { SandboxName } from "../core/host.js";
import { MANIFEST } from "../core/manifest.js";
import { cacheFolder, homeFolder } from "../core/paths.js";
import { loadLanguageSpec } from "../language/spec.js";
import type { LinterSpec } from "../linter/spec.js";
import { loadSpecs } from "../linter/specs.js";
import { coloursFor } from "../report/colours.js";
import { jsonDocument } from "../report/json.js";
import { linesOf, visible } from "../report/visible.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { imageOf, platformOf } from "../toolchain/guest.js";
import { installTool, isInstalled, ROUTES } from "../toolchain/install.js";
import { onPath } from "../toolchain/run.js";
import { findRuntime } from "../toolchain/runtime.js";
import { checkLimits, checkNetwork, checkRoutes, checkSecrets } from "../toolchain/sandboxes/checks.js";
import { openSandbox } from "../toolchain/sandboxes/open.js";
import { note } from "./progress.js";

interface Check {
  name: string;
  status: "ok" | "warning" | "failed";
  detail: string;
}

/** Gives what it saw, or throws the cause and the remedy. */
type Examination = () => Promise<string | { warning: string }>;

function lineOf({ name, status, detail }: Check): string {
  const { green, yellow, red } = coloursFor(process.stdout);
  const mark = { ok: green, warning: yellow, failed: red }[status](status.padEnd("warning".length));
  return `${mark} ${name.padEnd(10)} ${linesOf(detail).map(visible).join("\n".padEnd(20))}\n`;
}

async function checkNode(): Promise<string> {
  const needed = MANIFEST.engines.node;
  if (satisfies(process.versions.node, needed)) return process.versions.node;
  throw new SetupError(`${process.versions.node} is too old. Install Node ${needed}.`);
}

async function checkWritable(folder: string, variable: string): Promise<string> {
  try {
    await mkdir(folder, { recursive: true });
    await rm(await mkdtemp(join(folder, "doctor-")), { recursive: true });
    return folder;
  } catch (error) {
    throw new SetupError(`${(error as Error).message}. Set ${variable} to a folder that you can write to.`);
  }
}

async function checkLanguage(id: string, sandbox: Sandbox | undefined): Promise<string> {
  const { runtime } = loadLanguageSpec(id);
  // The language's own image is large, and a user may never need it.
  if (sandbox?.guest && (sandbox.guest.remote || imageOf(runtime) === runtime.image))
    return `will come from ${imageOf(runtime)} on first use`;
  const { bin, mounts, version } = await findRuntime(runtime, sandbox);
  if (sandbox?.guest) return `${version} at ${bin} in ${imageOf(runtime)}`;
  const result = await sandbox?.run(await sandbox.prepare({ mounts }), { argv: [bin, ...runtime.probe] });
  if (result && result.status !== 0) {
    throw new SetupError(`${bin} fails in the sandbox: ${result.stderr}\nPut another ${runtime.name} first on PATH.`);
  }
  return `${version} at ${bin}`;
}

/** Downloads nothing: a user may never need most linters. */
async function checkLinter(spec: LinterSpec, sandbox: Sandbox | undefined): Promise<string> {
  const platform = sandbox && platformOf(sandbox);
  if (isInstalled(spec, spec.install, platform)) {
    const { bin, mounts } = await installTool(spec, spec.install, note, platform);
    // Only whether it starts matters, so a linter without this option passes too.
    // In a guest it may need its language's image.
    if (!platform) await sandbox?.run(await sandbox.prepare({ mounts }), { argv: [bin, "--version"] });
    return `${spec.version} at ${bin}`;
  }
  const routes = spec.install.routes.map(({ from }) => ROUTES[from]);
  const route = routes.find(({ clients }) => onPath(...clients).length > 0);
  if (route) return `${spec.version} will be installed from ${route.name} on first use`;
  const clients = routes.flatMap(({ clients }) => clients).join(", ");
  throw new SetupError(`${spec.version} cannot be installed. Put one of ${clients} on PATH, or use --bin.`);
}

/** A machine is sound without an optional language and its linters. */
const excusing = (language: string, examined: Promise<string>): ReturnType<Examination> =>
  loadLanguageSpec(language).runtime.optional
    ? examined.catch(({ message }: Error) => ({ warning: message }))
    : examined;

/** Checks the set-up, printing a line for each part. Returns the exit code. */
export async function doctor(options: { json?: boolean; toolFile?: string[]; sandbox?: SandboxName }): Promise<number> {
  const specs = loadSpecs(options.toolFile ?? []);
  const checks: Check[] = [];
  async function check(name: string, examine: Examination): Promise<void> {
    const outcome = await examine().then(
      (seen): Omit<Check, "name"> =>
        typeof seen === "string" ? { status: "ok", detail: seen } : { status: "warning", detail: seen.warning },
      (error: Error): Omit<Check, "name"> => ({ status: "failed", detail: error.message }),
    );
    checks.push({ name, ...outcome });
    if (!options.json) process.stdout.write(lineOf({ name, ...outcome }));
  }

  await check("node", checkNode);
  await check("cache", () => checkWritable(cacheFolder(), "FIXHUNT_CACHE"));
  await check("home", () => checkWritable(homeFolder(), "FIXHUNT_HOME"));
  // Doctor spends nothing, so of a paid sandbox it checks only the account.
  const opening = openSandbox({
    note,
    signal: new AbortController().signal,
    backEnd: options.sandbox,
    budget: new Budget(0),
  });
  await check("sandbox", async () => (await opening).name);
  const sandbox = await opening.catch(() => undefined);
  if (sandbox) await check("limits", () => checkLimits(sandbox));
  if (sandbox?.guest?.remote) {
    for (const name of ["network", "secrets"])
      await check(name, async () => ({ warning: "not checked, because a run there is paid for" }));
  } else if (sandbox) {
    await check("network", () => (sandbox.guest ? checkRoutes(sandbox) : checkNetwork(sandbox)));
    await check("secrets", () => checkSecrets(sandbox));
  }
  for (const id of new Set(specs.map((spec) => spec.language)))
    await check(id, () => excusing(id, checkLanguage(id, sandbox)));
  for (const spec of specs) await check(spec.id, () => excusing(spec.language, checkLinter(spec, sandbox)));

  const ok = checks.every(({ status }) => status !== "failed");
  if (options.json) process.stdout.write(jsonDocument({ ok, checks }));
  return ok ? 0 : 2;
}
