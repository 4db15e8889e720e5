import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { finished } from "node:stream/promises";
import { SetupError } from "../../core/errors.js";
import type { Host } from "../../core/host.js";
import { Layouts } from "../layouts.js";
import { giveToNobody } from "../ownership.js";
import { neededMounts, readRequest } from "../request.js";
import { assertSetUp, DeadSandboxError, resultOf } from "../result.js";
import type { Guest, Image, Limits, Project, Recipe, RunRequest, RunResult, Sandbox } from "../sandbox.js";
import { type Connection, supervise } from "../supervise.js";
import type { Engine } from "./engine.js";
import { containerOptions, copyFolders, isRoot, type Layout } from "./options.js";
import { SharedStreams } from "./streams.js";

/** How long a container gets to end by itself once its lifeline is cut, before the engine is asked to end it. */
const GRACE_MS = 5000;

/** A fresh Podman or Docker container for every run. */
export class Container implements Sandbox {
  readonly name: string;
  readonly enforces: readonly (keyof Limits)[];
  readonly guest: Guest;
  readonly #fetches = new Map<string, Promise<void>>();
  readonly #layouts = new Layouts<Layout>();

  constructor(
    private readonly engine: Engine,
    /** For a recipe that names no base. */
    private readonly plainBase: string,
    private readonly host: Host,
  ) {
    const { kind, version, arch, processLimit } = engine.facts;
    this.name = `${kind} ${version}`;
    this.guest = { arch, remote: false };
    this.enforces = [
      "seconds",
      "memoryBytes",
      ...(processLimit ? (["processes"] as const) : []),
      "diskBytes",
      "outputBytes",
    ];
  }

  async prepare({ base = this.plainBase, mounts, project, setup }: Recipe): Promise<Image> {
    const layout: Layout = { base, mounts: neededMounts(mounts) };
    if (!this.#fetches.has(base)) this.#fetches.set(base, this.engine.fetch(base, this.host));
    await this.#fetches.get(base);
    if (project) layout.project = await this.#prepareProject(layout, project, setup);
    return this.#layouts.add(layout);
  }

  async run(image: Image, request: RunRequest): Promise<RunResult> {
    return this.#run(this.#layouts.of(image), request);
  }

  async #prepareProject(layout: Layout, project: Project, setup: Recipe["setup"]): Promise<Layout["project"]> {
    const { kind, rootless } = this.engine.facts;
    if (setup && kind === "docker" && rootless) {
      throw new SetupError("Rootless Docker lets only a container's root write your files. Use Podman for --setup.");
    }
    if (isRoot()) await giveToNobody(project);
    if (setup)
      assertSetUp(await this.#run({ ...layout, project: { ...project, view: "direct", since: 0 } }, setup), setup);
    // The engine may be in a virtual machine with a clock of its own, and a change dated too early would be lost.
    const clock = await this.#run(layout, { argv: ["date", "+%s.%N"], signal: this.host.signal });
    const since = Number.parseFloat(`${clock.stdout}`);
    if (!since) throw new DeadSandboxError(`its clock is unreadable. ${clock.stderr}`);
    return { ...project, view: "copy", since };
  }

  async #run(layout: Layout, request: RunRequest): Promise<RunResult> {
    const { facts } = this.engine;
    const { command, limits, hasFiles, archive } = readRequest(request, layout.project);
    const project = layout.project && { ...layout.project, spansMounts: copyFolders(layout.project).length > 1 };
    const launch = {
      request,
      limits,
      hasFiles,
      project,
      asRoot: false,
      limitProcesses: facts.processLimit === "rlimit",
    };
    const streams = new SharedStreams();
    const args = [...containerOptions(facts, layout, limits), ...streams.command(launch, archive.length)];
    const outcome = await supervise(this.#connect(args, archive, streams), limits, request.signal);
    request.signal?.throwIfAborted();
    return resultOf(outcome, command);
  }

  #connect(args: string[], archive: Buffer, streams: SharedStreams): Connection {
    const name = `fixhunt-${randomUUID()}`;
    const client = this.engine.start(name, args);
    // A container that dies resets its pipes; the report says what happened.
    client.stdin.on("error", () => {}).write(archive);
    streams.read(client);
    let isOver = false;
    let grace: NodeJS.Timeout | undefined;
    const stop = () => {
      if (isOver) return;
      client.stdin.end();
      grace ??= setTimeout(() => this.engine.remove(name).then(() => client.kill("SIGKILL")), GRACE_MS);
    };
    const end = async () => {
      const [status] = await once(client, "close").catch((error: Error) => [error.message]);
      isOver = true;
      clearTimeout(grace);
      // A client that was killed leaves its container to us.
      if (status !== 0) await this.engine.remove(name);
      // A container that had to be removed was stopped by us, and so did not die.
      const intact = status === 0 || (grace !== undefined && streams.hasBegun);
      if (!intact)
        streams.channels.complaints.write(
          streams.hasBegun ? `${this.name} ended with status ${status}` : streams.preamble || `${status}`,
        );
      await Promise.all(Object.values(streams.channels).map((channel) => finished(channel.end())));
      return intact;
    };
    return { stream: (channel) => streams.channels[channel], stop, ended: end() };
  }
}
