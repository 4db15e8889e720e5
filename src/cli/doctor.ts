import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmod, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import colors from "picocolors";
import satisfies from "semver/functions/satisfies.js";
import { Budget } from "../core/budget.js";
import { SetupError } from "../core/errors.js";
import type { SandboxName } from "../core/host.js";
import { cacheFolder, homeFolder, packagePath } from "../core/paths.js";
import { loadLanguageSpec } from "../language/spec.js";
import type { LinterSpec } from "../linter/spec.js";
import { loadSpecs } from "../linter/specs.js";
import { DEFAULT_LIMITS, type Limits, type Sandbox } from "../sandbox/sandbox.js";
import { imageOf, platformOf } from "../toolchain/guest.js";
import { installTool, isInstalled, localTool, ROUTES } from "../toolchain/install.js";
import { openSandbox } from "../toolchain/open-sandbox.js";
import { onPath, probe } from "../toolchain/run.js";
import { findRuntime } from "../toolchain/runtime.js";

interface Check {
  name: string;
  status: "ok" | "warning" | "failed";
  detail: string;
}

/** Gives what it saw, or throws the cause and the remedy. */
type Examination = () => Promise<string | { warning: string }>;

const LIMIT_NAMES: Record<keyof Limits, string> = {
  seconds: "time",
  memoryBytes: "memory",
  processes: "processes",
  diskBytes: "disk",
  outputBytes: "output",
};
const MARKS = { ok: colors.green("ok     "), warning: colors.yellow("warning"), failed: colors.red("failed ") };
const DO_NOT_USE = "Do not run fixhunt on this machine, and report this as a bug.";

const note = (text: string) => console.error(text);

async function checkNode(): Promise<string> {
  const needed: string = JSON.parse(await readFile(packagePath("package.json"), "utf8")).engines.node;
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

async function checkLimits({ enforces, guest }: Sandbox): ReturnType<Examination> {
  const names = (limits: readonly (keyof Limits)[]) => limits.map((limit) => LIMIT_NAMES[limit]).join(", ");
  const missing = (Object.keys(DEFAULT_LIMITS) as (keyof Limits)[]).filter((limit) => !enforces.includes(limit));
  if (missing.length === 0) return names(enforces);
  const needs = guest
    ? "the engine's pids controller, or rootless Podman on Linux 5.14"
    : "bubblewrap 0.7 and Linux 5.14";
  return {
    warning: `${names(enforces)}; not ${names(missing)}.${guest?.remote ? "" : ` All need ${needs} or later.`}`,
  };
}

/** A guest has no Node of ours to run. */
async function checkRoutes(sandbox: Sandbox): ReturnType<Examination> {
  const { status, stdout, stderr } = await sandbox.run(await sandbox.prepare({ mounts: [] }), {
    argv: ["sh", "-c", "cat /proc/net/route && { cat /proc/net/ipv6_route || true; }"],
  });
  if (status !== 0) throw new SetupError(`Cannot tell: the sandbox's routes are unreadable. ${stderr}`);
  const routes = `${stdout}`.split("\n").filter((line) => !/^(Iface|lo\s|$)|\slo$/.test(line));
  if (routes.length === 0) return "none: the sandbox has no route but to its own loopback";
  throw new SetupError(`The sandbox has a route to a network. ${DO_NOT_USE}`);
}

export async function checkNetwork(sandbox: Sandbox): Promise<string> {
  const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(listener, "listening");
  try {
    const script = `
      const interfaces = Object.keys(require("os").networkInterfaces());
      const say = (reached) => console.log(JSON.stringify({ reached, interfaces }));
      const socket = require("net").connect(${(listener.address() as AddressInfo).port}, "127.0.0.1");
      socket.on("error", () => say(false)).on("connect", () => { say(true); socket.destroy(); });`;
    const { bin, mounts } = await localTool(process.execPath);
    // A failure to connect proves nothing unless the same script succeeds outside.
    if (!JSON.parse(await probe(bin, ["-e", script])).reached) {
      throw new SetupError("Cannot tell: loopback fails outside the sandbox too. Check the firewall.");
    }
    const result = await sandbox.run(await sandbox.prepare({ mounts }), { argv: [bin, "-e", script] });
    if (result.status !== 0) throw new SetupError(`Cannot tell: Node failed in the sandbox. ${result.stderr}`);
    const { reached, interfaces }: { reached: boolean; interfaces: string[] } = JSON.parse(`${result.stdout}`);
    if (reached) throw new SetupError(`The sandbox reached a listener on this machine. ${DO_NOT_USE}`);
    if (interfaces.some((name) => name !== "lo")) {
      throw new SetupError(`The sandbox has the interfaces ${interfaces.join(", ")}. ${DO_NOT_USE}`);
    }
    return "none: a listener on this machine is out of reach, and the only interface is the sandbox's own loopback";
  } finally {
    listener.close();
  }
}

export async function checkSecrets(sandbox: Sandbox): Promise<string> {
  const decoy = randomUUID();
  const folder = await mkdtemp(join(tmpdir(), "fixhunt-doctor-"));
  process.env.FIXHUNT_DECOY = decoy;
  try {
    // Open to all, so that only the sandbox can be what hides it.
    await chmod(folder, 0o755);
    await writeFile(join(folder, "decoy"), decoy);
    const { stdout } = await sandbox.run(await sandbox.prepare({ mounts: [] }), {
      argv: ["sh", "-c", 'env; cat /proc/1/environ "$1"', "sh", join(folder, "decoy")],
    });
    if (stdout.includes(decoy)) throw new SetupError(`The sandbox read a decoy secret. ${DO_NOT_USE}`);
    return "none: a decoy variable and a decoy file are out of reach";
  } finally {
    delete process.env.FIXHUNT_DECOY;
    await rm(folder, { recursive: true });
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
    if (options.json) return;
    console.log(`${MARKS[outcome.status]} ${name.padEnd(10)} ${outcome.detail.replaceAll("\n", "\n".padEnd(20))}`);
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
  if (options.json) console.log(JSON.stringify({ ok, checks }, null, 2));
  return ok ? 0 : 2;
}
