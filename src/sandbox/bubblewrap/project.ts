import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { foldersAbove, SNAPSHOT_FOLDER, type View } from "../project.js";
import type { Project } from "../sandbox.js";

/** What a name lookup and a TLS connection need. */
const NETWORK_FILES = [
  "/etc/resolv.conf",
  "/etc/hosts",
  "/etc/nsswitch.conf",
  "/etc/ssl/certs",
  "/etc/ssl/openssl.cnf",
  "/etc/pki/tls/certs",
  "/etc/pki/ca-trust",
];

export const networkOptions = (): string[] =>
  NETWORK_FILES.filter(existsSync).flatMap((path) => ["--dir", dirname(path), "--ro-bind", path, path]);

/** Any folder that every Linux has, and that no sandbox is shown, would do. */
const LAYERS = "/sys";

const upperFolder = (index: number) => `${LAYERS}/upper-${index}`;
const workFolder = (index: number) => `${LAYERS}/work-${index}`;

/** What lies under each overlay, and where it is shown. */
const overlaysOf = ({ path, snapshot, shared }: Project): [source: string, path: string][] => [
  [snapshot, path],
  ...shared.map((folder): [string, string] => [join(path, folder), join(path, folder)]),
];

/**
 * The options of an outer bubblewrap, which only mounts one tmpfs of this size to take the writes to all of a project's
 * overlays, and then starts `bwrap`. The tmpfs behind --tmp-overlay has no limit.
 */
export const layerOptions = (project: Project, size: string[], bwrap: string): string[] => [
  ...["--dev-bind", "/", "/", ...size, "--tmpfs", LAYERS],
  // An overlay's top folder belongs to whoever mounts it, who may not be the user that runs the command.
  ...overlaysOf(project).flatMap((_, index) => [
    "--perms",
    "0777",
    "--dir",
    upperFolder(index),
    "--dir",
    workFolder(index),
  ]),
  ...["--", bwrap],
];

/** The bubblewrap options that show a project at its own path. */
export function projectOptions(project: Project, view: View, size: string[]): string[] {
  const { path, snapshot, shared, emptied = [], voided = [] } = project;
  const sharedPaths = shared.map((folder) => join(path, folder));
  const options = {
    overlay: () =>
      overlaysOf(project).flatMap(([source, shown], index) => [
        ...["--overlay-src", source],
        ...["--overlay", upperFolder(index), workFolder(index), shown],
      ]),
    copy: () => [
      ...["--ro-bind", snapshot, SNAPSHOT_FOLDER, ...size, "--perms", "0777", "--tmpfs", path],
      ...shared.flatMap((folder) => [
        ...foldersAbove(path, folder).flatMap((above) => ["--perms", "0777", "--dir", above]),
        "--ro-bind",
        join(path, folder),
        join(path, folder),
      ]),
    ],
    direct: () => ["--bind", snapshot, path, ...sharedPaths.flatMap((folder) => ["--ro-bind", folder, folder])],
  };
  const caches = emptied.flatMap((folder) => [...size, "--perms", "0777", "--tmpfs", join(path, folder)]);
  const voids = voided.flatMap((file) => ["--dev-bind", "/dev/null", join(path, file)]);
  return ["--dir", dirname(path), ...options[view](), ...caches, ...voids];
}
