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

const TAR = "tar --numeric-owner --blocking-factor=256";
const UNPACK = `${TAR} --extract --read-full-records --touch --file=- || exit`;
const PACK = `${TAR} --create --format=gnu --hard-dereference --blocking-factor=64 --file=- . >&${FD.filesOut}`;
// Leftover processes go first, so that nothing changes under tar. A second pass gets files that were made unreadable.
const COLLECT = `kill -KILL -1 2>&-; ${PACK} || { chmod -R u+rwX ${WORKING_FOLDER}; ${PACK}; } || exit`;
/** Uses up the process id that unpacking would, so that the command's is the same on every run. */
const SKIP_PID = "(:)";

const job = (hasFiles: boolean, collect: boolean) => `${hasFiles ? UNPACK : SKIP_PID}
prlimit=$(command -v prlimit) || { echo "prlimit: not found" >&2; exit; }
echo started >&${FD.report} || exit
(
  while [ "$1" != -- ]; do export "$1"; shift; done; shift
  exec "$prlimit" "$@" </dev/null 2>&${FD.stderr} ${FD.stderr}>&- ${FD.report}>&- ${FD.filesOut}>&-
)
echo $? >&${FD.report}
${collect ? COLLECT : ""}
echo done >&${FD.report}`;

export interface Launch {
  request: RunRequest;
  limits: Limits;
  hasFiles: boolean;
  asRoot: boolean;
  limitProcesses: boolean;
}

/** The command that bubblewrap runs: it unpacks the files, runs the request under its limits and packs the files. */
export function launcher({ request, limits, hasFiles, asRoot, limitProcesses }: Launch): string[] {
  return [
    ...["/bin/sh", "-c", INIT, "init"],
    ...(asRoot ? LEAVE_ROOT : []),
    ...["/bin/sh", "-c", job(hasFiles, request.collect ?? false), "launcher"],
    ...Object.entries(request.env ?? {}).map(([name, value]) => `${name}=${value}`),
    "--",
    `--data=${limits.memoryBytes}`,
    `--fsize=${limits.diskBytes}`,
    "--core=0",
    // The launcher's own shells count too, except for one that is still root.
    ...(limitProcesses ? [`--nproc=${limits.processes + (asRoot ? 1 : 2)}`] : []),
    "--",
    ...request.argv,
  ];
}

/** Why the command never began, if prlimit or the dynamic loader rather than the command itself exited. */
export function startFailure(command: string, status: number, stderr: Buffer): string | undefined {
  if (status !== 126 && status !== 127) return undefined;
  const text = stderr.toString();
  const prefixes = [`prlimit: failed to execute ${command}: `, `${command}: error while loading shared libraries: `];
  const prefix = prefixes.find((candidate) => text.startsWith(candidate));
  return prefix && text.slice(prefix.length).trim();
}
