import { SetupError } from "../../core/errors.js";
import type { Host } from "../../core/host.js";
import { joined } from "../../core/host.js";
import { Contree } from "../../services/contree/contree.js";
import { accountFromEnvironment } from "../../services/contree/http.js";
import { ServiceError } from "../../services/failure.js";
import { collectCommand, jobCommand, type Launch, WORKING_FOLDER } from "../launcher.js";
import { Layouts } from "../layouts.js";
import { neededMounts, readRequest } from "../request.js";
import { assertSetUp, resultOf } from "../result.js";
import {
  type Image,
  PLAIN_IMAGE,
  type Project,
  type Recipe,
  type RunRequest,
  type RunResult,
  type Sandbox,
} from "../sandbox.js";
import { Images } from "./images.js";
import { type Job, Machines } from "./machines.js";
import { Meter } from "./meter.js";
import { isPrivate } from "./parcels.js";
import { replaceSnapshot, wholeProjectCollector } from "./setup.js";

const NEEDED_PERMISSIONS = ["spawn", "spawn_disposable", "cancel", "import", "set_image_tag"];
/** The supervisor and what feeds it count as the program's processes, so that limit is only roughly kept. */
const SPARE_PROCESSES = 4;

interface Layout {
  image: string;
  project?: Project & { since: number };
}

/** To the engine, a service that fails is a sandbox that died: never a result. */
const explained =
  (signal: AbortSignal) =>
  (error: unknown): never => {
    signal.throwIfAborted();
    if (!(error instanceof ServiceError)) throw error;
    const isRefusal = [401, 403].includes(error.details.status ?? 0);
    const remedy = isRefusal
      ? "Check NEBIUS_API_KEY and NEBIUS_PROJECT_ID."
      : "Try again, or choose another --sandbox.";
    throw new SetupError(`The nebius sandbox failed: ${error.message}\n${remedy}`);
  };

/** Token Factory Sandboxes: each run is a VM, forked from an image that was prepared once. */
class Nebius implements Sandbox {
  readonly name = "Token Factory Sandboxes";
  readonly enforces = ["seconds", "memoryBytes", "outputBytes"] as const;
  readonly guest = { arch: "x64", remote: true } as const;
  readonly #layouts = new Layouts<Layout>();

  constructor(
    private readonly images: Images,
    private readonly machines: Machines,
    private readonly signal: AbortSignal,
  ) {}

  async prepare(recipe: Recipe): Promise<Image> {
    const layout = await this.#build(recipe).catch(explained(this.signal));
    return this.#layouts.add(layout, layout.image);
  }

  async run(image: Image, request: RunRequest): Promise<RunResult> {
    const { job, command } = this.#jobOf(this.#layouts.of(image), request);
    const { outcome } = await this.machines.run(job).catch(explained(job.signal));
    job.signal.throwIfAborted();
    return resultOf(outcome, command);
  }

  async #build({ base = PLAIN_IMAGE, mounts, project, setup }: Recipe): Promise<Layout> {
    // The image has its own /usr, and what lies in the project goes with it.
    const tools = await this.images.withMounts(
      base,
      neededMounts(mounts, ["/usr", ...(project ? [project.path] : [])]),
    );
    if (!project) return { image: tools };
    if (setup) await this.#setUp(await this.#addProject(tools, project), setup);
    return this.#addProject(tools, project);
  }

  async #addProject(tools: string, project: Project): Promise<Required<Layout>> {
    const { image, since } = await this.images.withProject(tools, project);
    return { image, project: { ...project, since } };
  }

  async #setUp(layout: Required<Layout>, setup: RunRequest): Promise<void> {
    const { job, command } = this.#jobOf(layout, setup);
    const collector = wholeProjectCollector(layout.project);
    const { outcome } = await this.machines.run({ ...job, purpose: "setup", collector });
    if (outcome.truncated) throw new SetupError("The set-up step printed or wrote more than the sandbox allows.");
    assertSetUp(resultOf(outcome, command), setup);
    await replaceSnapshot(layout.project, outcome.archive);
  }

  #jobOf({ image, project }: Layout, request: RunRequest): { job: Job; command: string } {
    const files = Object.fromEntries(Object.entries(request.files ?? {}).filter(([name]) => !isPrivate(name)));
    const { command, limits, hasFiles, archive } = readRequest({ ...request, files }, project);
    const launch: Launch = {
      request,
      limits,
      hasFiles,
      asRoot: false,
      limitProcesses: true,
      project: project && { view: "direct", since: project.since },
    };
    const job: Job = {
      purpose: "run",
      image,
      cwd: project?.path ?? WORKING_FOLDER,
      // The launcher's own collecting would first kill every process, the supervisor included.
      argv: jobCommand({ ...launch, request: { ...request, collect: false } }, SPARE_PROCESSES),
      collector: request.collect ? collectCommand(launch) : [],
      input: archive,
      limits,
      signal: joined(this.signal, ...(request.signal ? [request.signal] : [])),
    };
    return { job, command };
  }
}

/** Checks the account, which costs nothing. */
export async function openNebius(host: Host): Promise<Sandbox> {
  if (!host.budget) throw new SetupError("The nebius sandbox is paid for, and this command has no --budget.");
  const client = new Contree(accountFromEnvironment());
  const { permissions, limits } = await client.whoami(host.signal).catch(explained(host.signal));
  const lacking = NEEDED_PERMISSIONS.filter((name) => !permissions[name]);
  if (lacking.length > 0) {
    throw new SetupError(
      `This key may not use Token Factory Sandboxes: it lacks the permissions ${lacking.join(", ")}.\n` +
        "Ask Nebius for access to the beta for the project in NEBIUS_PROJECT_ID, or choose another --sandbox.",
    );
  }
  const meter = new Meter(host.budget);
  const machines = new Machines(client, meter, limits);
  return new Nebius(new Images(client, machines, meter, host), machines, host.signal);
}
