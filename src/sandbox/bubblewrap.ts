import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { SetupError } from "../core/errors.js";
import { pack, staysInside, unpack } from "./archive.js";
import {
  type Abilities,
  abilitiesOf,
  MADE_UP_FILES,
  mountOptions,
  scratchOptions,
  systemOptions,
} from "./isolation.js";
import { FD, launcher, startFailure } from "./launcher.js";
import {
  DEFAULT_LIMITS,
  type Image,
  type Limits,
  type Recipe,
  type RunRequest,
  type RunResult,
  type Sandbox,
} from "./sandbox.js";
import { inheritedDescriptors, type Outcome, supervise } from "./supervise.js";

const KILLED = 128 + 9;

export class Bubblewrap implements Sandbox {
  readonly name: string;
  readonly enforces: readonly (keyof Limits)[];
  readonly #bwrap: string;
  readonly #abilities: Abilities;
  readonly #systemOptions: string[];
  readonly #inherited = inheritedDescriptors();
  readonly #mountOptions = new Map<string, string[]>();

  constructor(bwrap: string, version: string) {
    this.name = `bubblewrap ${version}`;
    this.#bwrap = bwrap;
    this.#abilities = abilitiesOf(bwrap, version);
    this.#systemOptions = systemOptions(this.#abilities);
    this.enforces = [
      "seconds",
      "memoryBytes",
      ...(this.#abilities.limitProcesses ? (["processes"] as const) : []),
      ...(this.#abilities.sizeFolders ? (["diskBytes"] as const) : []),
      "outputBytes",
    ];
  }

  async prepare(recipe: Recipe): Promise<Image> {
    const paths = [...new Set(recipe.mounts.map((path) => resolve(path)))].sort();
    const missing = paths.find((path) => !existsSync(path));
    if (missing) throw new SetupError(`The sandbox needs ${missing}, which does not exist. Run \`fixhunt doctor\`.`);
    const shown = ["/usr", ...paths];
    const mounts = paths.filter((path) => path !== "/usr" && !shown.some((folder) => path.startsWith(`${folder}/`)));
    const id = JSON.stringify(mounts);
    this.#mountOptions.set(id, mountOptions(mounts));
    return { id };
  }

  async run(image: Image, request: RunRequest): Promise<RunResult> {
    request.signal?.throwIfAborted();
    const mounts = this.#mountOptions.get(image.id);
    if (!mounts) throw new Error(`This sandbox did not prepare the image ${image.id}.`);
    const [command] = request.argv;
    if (!command) throw new SetupError("The command to run is empty. Name a program first.");
    const files = Object.entries(request.files ?? {});
    rejectBadNames(files, request.env);
    const limits = { ...DEFAULT_LIMITS, ...request.limits };
    const hasFiles = files.length > 0;
    const outcome = await supervise({
      bwrap: this.#bwrap,
      args: [
        ...this.#systemOptions,
        ...scratchOptions(this.#abilities, limits.diskBytes),
        ...mounts,
        "--",
        ...launcher({ request, limits, hasFiles, ...this.#abilities }),
      ],
      inputs: [...MADE_UP_FILES, [FD.filesIn, hasFiles ? pack(files) : ""]],
      inherited: this.#inherited,
      limits,
      signal: request.signal,
    }).catch((cause: Error) => {
      throw new SetupError(`Could not start bubblewrap: ${cause.message}. Run \`fixhunt doctor\`.`, { cause });
    });
    request.signal?.throwIfAborted();
    return resultOf(outcome, command);
  }
}

function rejectBadNames(files: [string, unknown][], env: RunRequest["env"] = {}): void {
  const file = files.find(([name]) => !staysInside(name));
  if (file) throw new SetupError(`The file name "${file[0]}" must be a plain relative path, with no "." or "..".`);
  const variable = Object.keys(env).find((name) => !/^[A-Za-z_]\w*$/.test(name));
  if (variable !== undefined) {
    throw new SetupError(`The environment variable "${variable}" must be named with letters, digits and "_" only.`);
  }
}

/** The sandbox itself failed. `complaints` is what bubblewrap or the launcher said. */
export class DeadSandboxError extends SetupError {
  constructor(readonly complaints: string) {
    super(`The sandbox died: ${complaints || "it gave no reason"}\nRun \`fixhunt doctor\` to check the set-up.`);
  }
}

function resultOf(outcome: Outcome, command: string): RunResult {
  const { intact, started, status, done, timedOut, truncated, stdout, stderr } = outcome;
  const cutShort = { stdout, stderr, truncated, files: new Map<string, Buffer>() };
  if (!intact || !started) throw new DeadSandboxError(outcome.complaints);
  if (truncated) return { ...cutShort, status: status ?? KILLED };
  if (timedOut) return { ...cutShort, status: "timeout" };
  // A program can kill the shell that waits for it, and that is its own behaviour. Such a death is silent.
  if (status === undefined && !outcome.complaints) return { ...cutShort, status: KILLED };
  if (status === undefined || !done) throw new DeadSandboxError(outcome.complaints);
  const failure = startFailure(command, status, stderr);
  if (failure) {
    throw new SetupError(
      `Could not start ${command} in the sandbox: ${failure}. ` +
        "Check that it and all that it loads are installed, and that every user may read and run them.",
    );
  }
  return { ...cutShort, status, files: unpack(outcome.archive) };
}
