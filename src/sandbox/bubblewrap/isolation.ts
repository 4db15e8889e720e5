import { lstatSync, readlinkSync, statSync } from "node:fs";
import { release } from "node:os";
import { dirname } from "node:path";
import { atLeast } from "../../core/version.js";
import { FD, NOBODY, WORKING_FOLDER } from "../launcher.js";
import { BASE_ENV } from "../sandbox.js";

/** What this bubblewrap can do on this machine. */
export interface Abilities {
  asRoot: boolean;
  sizeFolders: boolean;
  forbidNamespaces: boolean;
  limitProcesses: boolean;
  overlays: boolean;
}

export function abilitiesOf(bwrap: string, version: string): Abilities {
  // The root of a rootless container owns no device node and is an ordinary user to the kernel.
  const asRoot = process.getuid?.() === 0 && statSync("/dev/null").uid === 0;
  const setuid = !asRoot && (statSync(bwrap).mode & 0o4000) !== 0;
  return {
    asRoot,
    sizeFolders: atLeast(version, "0.7") && !setuid,
    forbidNamespaces: atLeast(version, "0.8") && !setuid,
    overlays: atLeast(version, "0.11") && !setuid,
    // Older kernels count all of a user's processes, not one sandbox's.
    limitProcesses: atLeast(release(), "5.14"),
  };
}

export const MADE_UP_FILES: [fd: number, content: string][] = [
  [FD.passwd, `nobody:x:${NOBODY}:${NOBODY}::/tmp:/bin/sh\n`],
  [FD.hosts, "127.0.0.1 localhost\n::1 localhost\n"],
];

/** /bin and its kin are links into /usr on most systems, and folders on the rest. */
function mirror(path: string): string[] {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (!entry) return [];
  return entry.isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path];
}

/** The bubblewrap options that every run shares: no host process, and of the host's files only these. */
export function systemOptions({ asRoot, forbidNamespaces }: Abilities): string[] {
  // Root stays root while mounting, as tools may lie under its private home. The launcher then leaves root.
  const identity = asRoot
    ? ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
    : ["--unshare-user", "--uid", `${NOBODY}`, "--gid", `${NOBODY}`, ...(forbidNamespaces ? ["--disable-userns"] : [])];
  return [
    ...["--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"],
    ...["--as-pid-1", "--hostname", "localhost", "--cap-drop", "ALL", ...identity],
    ...Object.entries(BASE_ENV).flatMap((entry) => ["--setenv", ...entry]),
    ...["--ro-bind", "/usr", "/usr", ...["/bin", "/sbin", "/lib", "/lib64"].flatMap(mirror)],
    ...["--dir", "/etc", ...["/etc/ld.so.cache", "/etc/alternatives"].flatMap((path) => ["--ro-bind-try", path, path])],
    ...["--file", `${FD.passwd}`, "/etc/passwd", "--file", `${FD.hosts}`, "/etc/hosts"],
    ...["--proc", "/proc", "--dev", "/dev"],
  ];
}

export const sizeOptions = ({ sizeFolders }: Abilities, diskBytes: number): string[] =>
  sizeFolders ? ["--size", `${diskBytes}`] : [];

/** The only writable places. They live in memory, so nothing is left on the host. */
export const scratchOptions = (size: string[]): string[] =>
  [WORKING_FOLDER, "/tmp", "/dev/shm"].flatMap((folder) => [...size, "--perms", "1777", "--tmpfs", folder]);

/**
 * These follow the scratch folders, which would otherwise hide a tool under /tmp. Without --dir, bubblewrap makes the
 * folders above a mount private to root.
 */
export const mountOptions = (mounts: string[]): string[] =>
  mounts.flatMap((path) => ["--dir", dirname(path), "--ro-bind", path, path]);

export const finalOptions = (folder = WORKING_FOLDER): string[] => [
  "--remount-ro",
  "/dev",
  "--remount-ro",
  "/",
  "--chdir",
  folder,
];
