import { execFile } from "node:child_process";
import { existsSync, lstatSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { SetupError } from "../core/errors.js";
import { pack, staysInside, unpack } from "./archive.js";
import {
  type Abilities,
  abilitiesOf,
  finalOptions,
  MADE_UP_FILES,
  mountOptions,
  scratchOptions,
  sizeOptions,
  systemOptions,
} from "./isolation.js";
import { FD, launcher, NOBODY, startFailure } from "./launcher.js";
import { networkOptions, projectOptions, type View } from "./project.js";
import {
  DEFAULT_LIMITS,
  type Image,
  type Limits,
  type Project,
  type Recipe,
  type RunRequest,
  type RunResult,
  type Sandbox,
} from "./sandbox.js";
import { inheritedDescriptors, type Outcome, supervise } from "./supervise.js";

const KILLED = 128 + 9;

/** What an image is to bubblewrap. */
interface Layout {
  mounts: string[];
  project?: Project & { view: View; since: number };
}

/** File times come from a clock that ticks this coarsely at worst. */
const CLOCK_TICK_MS = 20;

export class Bubblewrap implements Sandbox {
  readonly name: string;
  readonly enforces: readonly (keyof Limits)[];
  readonly #bwrap: string;
  readonly #abilities: Abilities;
  readonly #systemOptions: string[];
  readonly #inherited = inheritedDescriptors();
  readonly #layouts = new Map<string, Layout>();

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
    const layout: Layout = {
      mounts,
      project: recipe.project && (await this.#prepareProject(mounts, recipe.project, recipe.setup)),
    };
    const id = JSON.stringify(layout);
    this.#layouts.set(id, layout);
    return { id };
  }

  async run(image: Image, request: RunRequest): Promise<RunResult> {
    const layout = this.#layouts.get(image.id);
    if (!layout) throw new Error(`This sandbox did not prepare the image ${image.id}.`);
    return this.#run(layout, request);
  }

  async #prepareProject(mounts: string[], project: Project, setup: Recipe["setup"]): Promise<Layout["project"]> {
    // chown follows no link below its argument.
    if (this.#abilities.asRoot) await promisify(execFile)("chown", ["-hR", `${NOBODY}:${NOBODY}`, project.snapshot]);
    if (setup) {
      const { status, stdout, stderr } = await this.#run(
        { mounts, project: { ...project, view: "direct", since: 0 } },
        setup,
      );
      const lastWords = `${stdout}${stderr}`.trim().split("\n").slice(-15).join("\n");
      if (status !== 0) throw new SetupError(`The set-up step ended with status ${status}:\n${lastWords}`);
    }
    const since = Date.now() / 1000;
    await setTimeout(CLOCK_TICK_MS);
    const overlaid = { ...project, view: "overlay", since } as const;
    // The kernel or the file system may refuse an overlay that bubblewrap knows of.
    const mounted = () => this.#run({ mounts, project: overlaid }, { argv: ["true"] }).then(Boolean, () => false);
    return this.#abilities.overlays && (await mounted()) ? overlaid : { ...project, view: "copy", since };
  }

  async #run({ mounts, project }: Layout, request: RunRequest): Promise<RunResult> {
    request.signal?.throwIfAborted();
    const [command] = request.argv;
    if (!command) throw new SetupError("The command to run is empty. Name a program first.");
    const files = Object.entries(request.files ?? {});
    rejectBadNames(files, request.env);
    const limits = { ...DEFAULT_LIMITS, ...request.limits };
    const modeOf =
      project && ((name: string) => lstatSync(join(project.snapshot, name), { throwIfNoEntry: false })?.mode);
    const hasFiles = files.length > 0;
    const size = sizeOptions(this.#abilities, limits.diskBytes);
    // The mounts inside a project are in its view already.
    const outside = mounts.filter(
      (path) => !project?.shared.some((folder) => path.startsWith(`${project.path}/${folder}/`)),
    );
    const outcome = await supervise({
      bwrap: this.#bwrap,
      args: [
        ...this.#systemOptions,
        ...(project?.view === "direct" ? networkOptions() : ["--unshare-net"]),
        ...scratchOptions(size),
        ...(project ? projectOptions(project, project.view, size) : []),
        ...mountOptions(outside),
        ...finalOptions(project?.path),
        "--",
        ...launcher({ request, limits, hasFiles, project, ...this.#abilities }),
      ],
      inputs: [...MADE_UP_FILES, [FD.filesIn, hasFiles ? pack(files, modeOf) : ""]],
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
