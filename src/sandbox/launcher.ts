import { SNAPSHOT_FOLDER, type View } from "./project.js";
import type { Limits, RunRequest } from "./sandbox.js";

/** The descriptors between fixhunt and the launcher. The command itself keeps only its stdout and stderr. */
export const FD = {
  filesIn: 0,
  stdout: 1,
  /** What bubblewrap and the launcher have to say, kept apart from the command's stderr. */
  complaints: 2,
  stderr: 3,
  /** A line each: "started", the command's exit status, "done". */
  report: 4,
  /** Never written to. The sandbox ends when it closes, which the kernel sees to however fixhunt dies. */
  lifeline: 5,
  filesOut: 6,
  passwd: 7,
  hosts: 8,
} as const;

export const WORKING_FOLDER = "/sandbox";
export const NOBODY = 65534;

/**
 * Process 1, which nothing inside can signal and whose exit kills everything inside. bubblewrap's --die-with-parent
 * would leave a process behind when fixhunt dies during the first milliseconds of a run.
 * setsid stands in for `&`, which would make the command ignore SIGINT. The trap wakes the shell to reap orphans.
 */
const INIT = `setsid --fork "$@" ${FD.lifeline}<&- || exit
exec ${FD.report}>&-
trap woken=yes CHLD
while woken=; read -r _ <&${FD.lifeline}; [ "$woken" ]; do :; done`;

/**
 * Root would own the host's device nodes and escape the process limit. The new user namespace makes that limit count
 * this sandbox alone and, as it maps nobody, allows no further namespace.
 */
const LEAVE_ROOT = ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", "unshare", "--user"];
/** GNU make cannot start a command as a user that is not mapped. The price is that a project can make namespaces. */
const MAP_USER = "--map-current-user";

const TAR = "tar --numeric-owner --blocking-factor=256";
const UNPACK = `${TAR} --extract --read-full-records --touch --file=- || exit`;
const PACK = `${TAR} --create --format=gnu --hard-dereference --blocking-factor=64 --file=-`;
/** Comes before collecting, so that nothing changes under tar. */
const KILL_LEFTOVERS = "kill -KILL -1 2>&-";
// A second pass gets files that were made unreadable.
const COLLECT_ALL = `${PACK} . >&${FD.filesOut} || { chmod -R u+rwX ${WORKING_FOLDER}; ${PACK} . >&${FD.filesOut}; } || exit`;
const collectChanged = (spansMounts?: boolean) =>
  `find "$under" ${spansMounts ? "! -fstype tmpfs -prune -o" : "-xdev"} -type f -readable -newermt "@$since" -print0 2>&- | ${PACK} --null --files-from=- >&${FD.filesOut} || exit`;
const COPY_PROJECT = `tar --create --directory=${SNAPSHOT_FOLDER} --file=- . | tar --extract --skip-old-files --file=- || exit`;
/** Uses up the process id that unpacking would, so that the command's is the same on every run. */
const SKIP_PID = "(:)";

const packFiles = ({ project }: Launch) => (project ? collectChanged(project.spansMounts) : COLLECT_ALL);
const collect = (launch: Launch) => [KILL_LEFTOVERS, launch.beforeFiles ?? "", packFiles(launch)].join("\n");
const underAndSince = ({ request, project }: Launch) => [
  typeof request.collect === "string" ? `./${request.collect}` : ".",
  String(project?.since ?? 0),
];

const job = ({ request, hasFiles, project }: Launch, collecting: string) => `under=$1 since=$2; shift 2
${project?.view === "copy" ? COPY_PROJECT : ""}
${hasFiles ? UNPACK : SKIP_PID}
prlimit=$(command -v prlimit) || { echo "prlimit: not found" >&2; exit; }
echo started >&${FD.report} || exit
(
  while [ "$1" != -- ]; do export "$1"; shift; done; shift
  exec "$prlimit" "$@" </dev/null 2>&${FD.stderr} ${FD.stderr}>&- ${FD.report}>&- ${FD.filesOut}>&-
)
echo $? >&${FD.report}
${request.collect ? collecting : ""}
echo done >&${FD.report}`;

export interface Launch {
  request: RunRequest;
  limits: Limits;
  hasFiles: boolean;
  asRoot: boolean;
  limitProcesses: boolean;
  /** `since` is when its snapshot last changed, in seconds. A copy `spansMounts` if it lies on several tmpfs. */
  project?: { view: View; since: number; spansMounts?: boolean };
  /** A shell command to run once the last of the command's output is written, and before any file is sent. */
  beforeFiles?: string;
}

/** The command that bubblewrap runs. */
export const launcher = (launch: Launch): string[] => ["/bin/sh", "-c", INIT, "init", ...jobCommand(launch)];

/** Unpacks the files, runs the request under its limits and packs the files. `initProcesses` run beside it. */
export function jobCommand(launch: Launch, initProcesses = 1): string[] {
  const { request, limits, asRoot, limitProcesses, project } = launch;
  return [
    ...(asRoot ? [...LEAVE_ROOT, ...(project ? [MAP_USER] : [])] : []),
    ...["/bin/sh", "-c", job(launch, collect(launch)), "launcher"],
    ...underAndSince(launch),
    ...Object.entries(request.env ?? {}).map(([name, value]) => `${name}=${value}`),
    "--",
    `--data=${limits.memoryBytes}`,
    `--fsize=${limits.diskBytes}`,
    "--core=0",
    // The launcher's own shells count too, except for those that are still root.
    ...(limitProcesses ? [`--nproc=${limits.processes + 1 + (asRoot ? 0 : initProcesses)}`] : []),
    "--",
    ...request.argv,
  ];
}

/** Only packs the files, for a back end that kills the leftover processes itself. */
export const collectCommand = (launch: Launch): string[] => [
  ...["/bin/sh", "-c", `under=$1 since=$2\n${packFiles(launch)}\necho done >&${FD.report}`, "launcher"],
  ...underAndSince(launch),
];

/** Why the command never began, if prlimit or the dynamic loader rather than the command itself exited. */
export function startFailure(command: string, status: number, stderr: Buffer): string | undefined {
  if (status !== 126 && status !== 127) return undefined;
  const text = stderr.toString();
  const prefixes = [`prlimit: failed to execute ${command}: `, `${command}: error while loading shared libraries: `];
  const prefix = prefixes.find((candidate) => text.startsWith(candidate));
  return prefix && text.slice(prefix.length).trim();
}
