import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";
import { SetupError } from "../core/errors.js";
import type { Installation, Runtime } from "./installation.js";
import { onPath, probe } from "./run.js";

type FoundRuntime = Installation & { version: string };

/** An interpreter built with --prefix=$HOME or ~/.local must not bring the user's own files into the sandbox. */
function withoutPrivateFiles(folder: string): string[] {
  const holdsHome = `${homedir()}/`.startsWith(join(folder, "/"));
  if (!holdsHome && folder !== join(homedir(), ".local")) return [folder];
  return ["lib", "lib64"].map((name) => join(folder, name)).filter((path) => existsSync(path));
}

async function inspect(command: string, runtime: Runtime): Promise<FoundRuntime> {
  const [printed = "", bin = "", ...folders] = (await probe(command, runtime.probe)).split("\n");
  const version = coerce(printed)?.version;
  if (!version || !isAbsolute(bin)) throw new Error("it did not print its version and path");
  if (!satisfies(version, runtime.versions)) throw new Error(`it is version ${version}`);
  const needed = folders.filter((folder) => isAbsolute(folder) && existsSync(folder));
  // Links inside a folder may name it by either path.
  const mounts = [...needed, bin].flatMap((path) => [path, realpathSync(path)]).flatMap(withoutPrivateFiles);
  const outermost = mounts.filter((path) => !mounts.some((folder) => path.startsWith(`${folder}/`)));
  return { bin, version, mounts: [...new Set(outermost)] };
}

/** The first interpreter on PATH that is recent enough. It is asked where it lives, which sees through shims. */
export async function findRuntime(runtime: Runtime): Promise<FoundRuntime> {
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
    ].join("\n"),
  );
}
