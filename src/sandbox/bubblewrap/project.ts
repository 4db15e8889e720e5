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

// An overlay's top folder belongs to whoever mounts it, who may not be the user that runs the command.
const overlay = (source: string, path: string) => [
  "--overlay-src",
  source,
  "--tmp-overlay",
  path,
  "--chmod",
  "0777",
  path,
];

/** The bubblewrap options that show a project at its own path. */
export function projectOptions(project: Project, view: View, size: string[]): string[] {
  const { path, snapshot, shared, emptied = [] } = project;
  const sharedPaths = shared.map((folder) => join(path, folder));
  const options = {
    overlay: () => [...overlay(snapshot, path), ...sharedPaths.flatMap((folder) => overlay(folder, folder))],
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
  return ["--dir", dirname(path), ...options[view](), ...caches];
}
