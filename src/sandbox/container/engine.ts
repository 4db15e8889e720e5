import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { promisify } from "node:util";
import { SetupError } from "../../core/errors.js";
import type { Host } from "../../core/host.js";
import { atLeast } from "../../core/version.js";
import type { Guest } from "../sandbox.js";

const ANSWER_TIMEOUT_MS = 30_000;
const ARCHES: Record<string, Guest["arch"]> = { amd64: "x64", x86_64: "x64", arm64: "arm64", aarch64: "arm64" };

/** What a client needs to find its engine and a registry. No key of ours is among them. */
const SETTINGS =
  /^(PATH|HOME|USER|TMPDIR|SSH_AUTH_SOCK|DBUS_SESSION_BUS_ADDRESS|REGISTRY_AUTH_FILE|SSL_CERT_(FILE|DIR)|(XDG|DOCKER|PODMAN|CONTAINERS?)_\w+|(https?|no)_proxy)$/i;
const settings = () => Object.fromEntries(Object.entries(process.env).filter(([name]) => SETTINGS.test(name)));

async function ask(client: string, args: string[], options: { timeout?: number; signal?: AbortSignal } = {}) {
  const asking = promisify(execFile)(client, args, { env: settings(), timeout: ANSWER_TIMEOUT_MS, ...options });
  const { stdout } = await asking.catch((error: Error & { stderr?: string; killed?: boolean }) => {
    options.signal?.throwIfAborted();
    throw new Error(error.killed ? "it did not answer" : (error.stderr || error.message).trim());
  });
  return stdout.trim();
}

export interface EngineFacts {
  kind: "podman" | "docker";
  version: string;
  arch: Guest["arch"];
  rootless: boolean;
  /** What can count one container's processes: its control group, or its own user namespace. */
  processLimit: "cgroup" | "rlimit" | undefined;
}

interface PodmanInfo {
  host: { arch: string; kernel: string; cgroupControllers: string[] | null; security: { rootless: boolean } };
  version: { Version: string };
}

interface DockerInfo {
  ServerVersion: string;
  ServerErrors?: string[];
  OSType: string;
  Architecture: string;
  PidsLimit: boolean;
  SecurityOptions: string[] | null;
}

function archOf(name: string): Guest["arch"] {
  const arch = ARCHES[name];
  if (!arch) throw new Error(`its engine runs on ${name}, and linters are installed only for x64 and arm64`);
  return arch;
}

/** Goes by the shape of the answer, because `docker` is often Podman under that name. */
function factsOf(info: PodmanInfo | DockerInfo): EngineFacts {
  if ("host" in info) {
    const { arch, kernel, cgroupControllers, security } = info.host;
    const { rootless } = security;
    const byCgroup = cgroupControllers?.includes("pids") ? "cgroup" : undefined;
    const processLimit = rootless && atLeast(kernel, "5.14") ? "rlimit" : byCgroup;
    return { kind: "podman", version: info.version.Version, arch: archOf(arch), rootless, processLimit };
  }
  // Some clients exit 0 without an engine.
  if (!info.ServerVersion) throw new Error(info.ServerErrors?.join("\n") ?? "its engine is not running");
  if (info.OSType !== "linux") throw new Error(`its engine runs ${info.OSType} containers`);
  return {
    kind: "docker",
    version: info.ServerVersion,
    arch: archOf(info.Architecture),
    rootless: info.SecurityOptions?.includes("name=rootless") ?? false,
    processLimit: info.PidsLimit ? "cgroup" : undefined,
  };
}

/** Podman or Docker, through its command-line client. */
export class Engine {
  private constructor(
    private readonly client: string,
    readonly facts: EngineFacts,
  ) {}

  /** Rejects with the cause where the client has no engine that can serve. */
  static async open(client: string): Promise<Engine> {
    return new Engine(client, factsOf(JSON.parse(await ask(client, ["info", "--format", "{{json .}}"]))));
  }

  /** Pulls an image, unless the engine has it. */
  async fetch(image: string, { note, signal }: Host): Promise<void> {
    const inspect = () => ask(this.client, ["image", "inspect", "--format", "{{.Architecture}}", "--", image]);
    const arch = await inspect().catch(async () => {
      note(`Pulling ${image}`);
      await ask(this.client, ["pull", "--quiet", "--", image], { timeout: 0, signal }).catch((error: Error) => {
        signal.throwIfAborted();
        throw new SetupError(
          `Could not pull ${image}: ${error.message.split("\n").at(-1)}\n` +
            `Check the network, or set FIXHUNT_IMAGE to an image that ${this.facts.kind} has.`,
        );
      });
      return inspect();
    });
    if (ARCHES[arch] === this.facts.arch) return;
    throw new SetupError(`${image} is built for ${arch}, and the engine runs ${this.facts.arch}. Pull it again.`);
  }

  /** Detaching takes away the terminal, and Ctrl-C with it. */
  start(name: string, args: string[]): ChildProcessWithoutNullStreams {
    return spawn(this.client, ["run", `--name=${name}`, ...args], { env: settings(), cwd: "/", detached: true });
  }

  /** Kills and removes a container, if there is one yet, or still. */
  async remove(name: string): Promise<void> {
    for (const args of [["kill"], ["rm", "--force"]]) await ask(this.client, [...args, name]).catch(() => {});
  }
}
