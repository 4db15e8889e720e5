import { setTimeout } from "node:timers/promises";
import { SetupError } from "../../core/errors.js";
import { FD, launcher } from "../launcher.js";
import { Layouts } from "../layouts.js";
import { giveToNobody } from "../ownership.js";
import type { View } from "../project.js";
import { neededMounts, outsideOf, readRequest } from "../request.js";
import { assertSetUp, resultOf } from "../result.js";
import type { Image, Limits, Project, Recipe, RunRequest, RunResult, Sandbox } from "../sandbox.js";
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
import { inheritedDescriptors, runBubblewrap } from "./process.js";
import { layerOptions, networkOptions, projectOptions } from "./project.js";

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
  readonly #layouts = new Layouts<Layout>();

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
    const mounts = neededMounts(recipe.mounts, ["/usr"]);
    const layout: Layout = {
      mounts,
      project: recipe.project && (await this.#prepareProject(mounts, recipe.project, recipe.setup)),
    };
    return this.#layouts.add(layout);
  }

  async run(image: Image, request: RunRequest): Promise<RunResult> {
    return this.#run(this.#layouts.of(image), request);
  }

  async #prepareProject(mounts: string[], project: Project, setup: Recipe["setup"]): Promise<Layout["project"]> {
    if (this.#abilities.asRoot) await giveToNobody(project);
    if (setup)
      assertSetUp(await this.#run({ mounts, project: { ...project, view: "direct", since: 0 } }, setup), setup);
    // File times are finer than milliseconds, so the last file written may be later than `Date.now()`.
    const since = (Date.now() + 1) / 1000;
    await setTimeout(CLOCK_TICK_MS);
    const overlaid = { ...project, view: "overlay", since } as const;
    // The kernel or the file system may refuse an overlay that bubblewrap knows of.
    const mounted = () => this.#run({ mounts, project: overlaid }, { argv: ["true"] }).then(Boolean, () => false);
    return this.#abilities.overlays && (await mounted()) ? overlaid : { ...project, view: "copy", since };
  }

  async #run({ mounts, project }: Layout, request: RunRequest): Promise<RunResult> {
    const { command, limits, hasFiles, archive } = readRequest(request, project);
    const size = sizeOptions(this.#abilities, limits.diskBytes);
    const outcome = await runBubblewrap({
      bwrap: this.#bwrap,
      args: [
        ...(project?.view === "overlay" ? layerOptions(project, size, this.#bwrap) : []),
        ...this.#systemOptions,
        ...(project?.view === "direct" ? networkOptions() : ["--unshare-net"]),
        ...scratchOptions(size),
        ...(project ? projectOptions(project, project.view, size) : []),
        ...mountOptions(outsideOf(project, mounts)),
        ...finalOptions(project?.path),
        "--",
        ...launcher({ request, limits, hasFiles, project, ...this.#abilities }),
      ],
      inputs: [...MADE_UP_FILES, [FD.filesIn, archive]],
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
