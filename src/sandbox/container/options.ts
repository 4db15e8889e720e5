import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { SetupError } from "../../core/errors.js";
import { cacheFolder } from "../../core/paths.js";
import { NOBODY, WORKING_FOLDER } from "../launcher.js";
import { foldersAbove, SNAPSHOT_FOLDER } from "../project.js";
import { outsideOf } from "../request.js";
import { BASE_ENV, type Limits, type Project } from "../sandbox.js";
import type { EngineFacts } from "./engine.js";
import { INIT_PROCESSES } from "./streams.js";

/** What an image is to a container. */
export interface Layout {
  base: string;
  mounts: string[];
  project?: Project & { view: "copy" | "direct"; since: number };
}

/** Private to root in every image. */
const ROOT_HOME = "/root";

/** Podman lowers its own limit on processes to the number of process ids, which is twice this or more. */
const AMPLE_ULIMIT = 2 ** 14;

export const isRoot = (): boolean => process.getuid?.() === 0;

/** Programs run as the user, who can read the mounts and owns what a set-up step writes, but never as root. */
function identity({ kind, rootless }: EngineFacts): string[] {
  if (isRoot() || !process.getuid) return [`--user=${NOBODY}:${NOBODY}`];
  const keepsId = kind === "podman" && rootless;
  return [`--user=${process.getuid()}:${process.getgid?.()}`, ...(keepsId ? ["--userns=keep-id"] : [])];
}

/** Under root Podman asks for more than a confined root may grant, so it is asked for no more than we have. */
function ownUlimits(): string[] {
  const table = existsSync("/proc/self/limits") ? readFileSync("/proc/self/limits", "utf8") : "";
  return Object.entries({ nofile: "open files", nproc: "processes" }).flatMap(([name, title]) => {
    const hard = new RegExp(`^Max ${title} +\\S+ +(\\d+)`, "m").exec(table)?.[1];
    return hard ? `--ulimit=${name}=${Math.min(Number(hard), AMPLE_ULIMIT)}` : [];
  });
}

function plain(path: string): string {
  if (!/[:,"]/.test(path)) return path;
  throw new SetupError(`A container cannot be shown ${path}. Move it to a path with no colon, comma or quote.`);
}

const bind = (source: string, target = source, access = ",readonly") =>
  `--mount=type=bind,source=${plain(source)},target=${plain(target)}${access}`;

const scratch = (folder: string, { diskBytes }: Limits) =>
  `--tmpfs=${plain(folder)}:rw,exec,nosuid,nodev,mode=1777,size=${diskBytes}`;

/** Lays empty mount points over root's home, where root's cache lies. A tmpfs would take on the folder's mode. */
function openRootHome(paths: string[]): string[] {
  const hidden = paths.filter((path) => path.startsWith(`${ROOT_HOME}/`));
  if (hidden.length === 0) return [];
  const standIn = join(cacheFolder(), "mount-points");
  const umask = process.umask(0o022);
  try {
    for (const path of hidden) {
      const point = join(standIn, relative(ROOT_HOME, path));
      const isFolder = statSync(path).isDirectory();
      mkdirSync(isFolder ? point : dirname(point), { recursive: true });
      if (!isFolder) writeFileSync(point, "");
    }
  } finally {
    process.umask(umask);
  }
  return [bind(standIn, ROOT_HOME)];
}

/** The folders that a copy of the project needs a tmpfs for, since an engine makes those above a mount read-only. */
export const copyFolders = ({ path, shared }: Project): string[] => [
  ...new Set([path, ...shared.flatMap((folder) => foldersAbove(path, folder))]),
];

function projectOptions(project: NonNullable<Layout["project"]>, limits: Limits): string[] {
  const { path, snapshot, shared, view } = project;
  return [
    ...(view === "direct"
      ? [bind(snapshot, path, "")]
      : [bind(snapshot, SNAPSHOT_FOLDER), ...copyFolders(project).map((folder) => scratch(folder, limits))]),
    ...shared.map((folder) => bind(join(path, folder))),
  ];
}

/** The arguments of `run`, up to the container's command. */
export function containerOptions(facts: EngineFacts, { base, mounts, project }: Layout, limits: Limits): string[] {
  return [
    ...["--rm", "--interactive", "--pull=never", "--log-driver=none", "--no-healthcheck", "--hostname=localhost"],
    `--network=${project?.view === "direct" ? "host" : "none"}`,
    ...["--cap-drop=ALL", "--security-opt=no-new-privileges", "--read-only", ...identity(facts)],
    // SELinux would deny every mount that was not relabelled, and relabelling would change the user's files.
    "--security-opt=label=disable",
    ...(facts.kind === "podman" ? ["--read-only-tmpfs=false", "--http-proxy=false"] : []),
    ...(facts.kind === "podman" && isRoot() ? ownUlimits() : []),
    // The job's own shell counts too.
    ...(facts.processLimit === "cgroup" ? [`--pids-limit=${limits.processes + INIT_PROCESSES + 1}`] : []),
    ...[WORKING_FOLDER, "/tmp", "/dev/shm"].map((folder) => scratch(folder, limits)),
    ...openRootHome([...mounts, ...(project ? [project.path] : [])]),
    ...(project ? projectOptions(project, limits) : []),
    ...outsideOf(project, mounts).map((path) => bind(path)),
    // `env -i` drops the image's variables, and any that the engine's settings add.
    ...[`--workdir=${project?.path ?? WORKING_FOLDER}`, "--entrypoint=/usr/bin/env", "--", base],
    ...["-i", ...Object.entries(BASE_ENV).map((entry) => entry.join("="))],
  ];
}
