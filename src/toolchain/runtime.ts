import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";
import { unique } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { imageOf } from "./guest.js";
import type { Installation, Runtime } from "./installation.js";
import { onPath, probe } from "./run.js";

type FoundRuntime = Installation & { version: string };

const holdsPrivateFiles = (prefix: string): boolean =>
  `${homedir()}/`.startsWith(join(prefix, "/")) || prefix === join(homedir(), ".local");

/** An interpreter built with --prefix=$HOME or ~/.local must not bring the user's own files into the sandbox. */
function withoutPrivateFiles(folder: string): string[] {
  if (!holdsPrivateFiles(folder)) return [folder];
  return ["lib", "lib64"].map((name) => join(folder, name)).filter((path) => existsSync(path));
}

function readProbe(output: string, runtime: Runtime) {
  const [printed = "", bin = "", ...folders] = output.split("\n");
  const version = coerce(printed)?.version;
  if (!version || !isAbsolute(bin)) throw new Error("it did not print its version and path");
  if (!satisfies(version, runtime.versions)) throw new Error(`it is version ${version}`);
  return { version, bin: join(bin, runtime.executable ?? ""), folders };
}

/** What a sandbox must show for an interpreter that names these paths as its own. */
export function mountsFor(paths: string[]): string[] {
  const needed = paths.filter((path) => isAbsolute(path) && existsSync(path));
  // Links inside a folder may name it by either path.
  const mounts = needed.flatMap((path) => [path, realpathSync(path)]).flatMap(withoutPrivateFiles);
  return unique(mounts.filter((path) => !mounts.some((folder) => path.startsWith(`${folder}/`))));
}

async function inspect(command: string, runtime: Runtime): Promise<FoundRuntime> {
  const { version, bin, folders } = readProbe(await probe(command, runtime.probe), runtime);
  if (!existsSync(bin)) throw new Error(`there is no ${bin}`);
  return { bin, version, mounts: mountsFor([...folders, bin]) };
}

/** Runs the first of the commands in $0 that exists. One run does it all, because a remote one is paid for. */
const RUN_FIRST =
  'for name in $0; do command -v "$name" >/dev/null && exec "$name" "$@"; done; echo "none is on PATH" >&2; exit 1';

async function findInGuest(runtime: Runtime, sandbox: Sandbox, signal?: AbortSignal): Promise<FoundRuntime> {
  const base = imageOf(runtime);
  const { status, stdout, stderr } = await sandbox.run(await sandbox.prepare({ base, mounts: [] }), {
    argv: ["sh", "-c", RUN_FIRST, runtime.commands.join(" "), ...runtime.probe],
    env: { PATH: "/usr/local/bin:/usr/bin:/bin" },
    signal,
  });
  try {
    if (status !== 0) throw new Error(`${stderr}`.trim().split("\n").at(-1) || `it ended with status ${status}`);
    const { version, bin } = readProbe(`${stdout}`, runtime);
    return { version, bin, mounts: [] };
  } catch (error) {
    throw new SetupError(
      `Found no ${runtime.name} ${runtime.versions} in the image ${base}: ${(error as Error).message}.\n` +
        `Set FIXHUNT_IMAGE to an image with ${runtime.commands.join(" or ")} in /usr/local/bin or /usr/bin.`,
    );
  }
}

/**
 * The interpreter that the sandbox's runs will use: that of a guest's image, or else the first on PATH that is recent
 * enough. It is asked where it lives, which sees through shims.
 */
export async function findRuntime(runtime: Runtime, sandbox?: Sandbox, signal?: AbortSignal): Promise<FoundRuntime> {
  if (sandbox?.guest) return findInGuest(runtime, sandbox, signal);
  const rejected: string[] = [];
  for (const command of onPath(...runtime.commands)) {
    try {
      return await inspect(command, runtime);
    } catch (error) {
      const { stderr, message } = error as Error & { stderr?: string };
      rejected.push(`  ${command}: ${(stderr || message).trim().split("\n").at(-1)}`);
    }
  }
  throw new SetupError(
    [
      `Found no ${runtime.name} ${runtime.versions} on PATH.`,
      ...rejected,
      `Install one, and put it on PATH as ${runtime.commands.join(" or ")}.`,
      ...(runtime.optional ? [runtime.optional] : []),
    ].join("\n"),
  );
}

/** The folders of an installation that running it needs. A user's own bin folder is no installation. */
export function installedFolders(prefix: string): string[] {
  return holdsPrivateFiles(prefix)
    ? []
    : ["bin", "lib", "lib64", "include"].map((name) => join(prefix, name)).filter(existsSync);
}
