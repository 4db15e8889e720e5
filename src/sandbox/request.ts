import { existsSync, lstatSync } from "node:fs";
import { join, resolve } from "node:path";
import { SetupError } from "../core/errors.js";
import { pack, staysInside } from "./archive.js";
import { DEFAULT_LIMITS, type Project, type RunRequest } from "./sandbox.js";

/** The outermost of a recipe's mounts, without what lies in the folders that are `shown` anyway. */
export function neededMounts(mounts: string[], shown: string[] = []): string[] {
  const paths = [...new Set(mounts.map((path) => resolve(path)))].sort();
  const missing = paths.find((path) => !existsSync(path));
  if (missing) throw new SetupError(`The sandbox needs ${missing}, which does not exist. Run \`fixhunt doctor\`.`);
  const folders = [...shown, ...paths];
  return paths.filter((path) => !shown.includes(path) && !folders.some((folder) => path.startsWith(`${folder}/`)));
}

/** The mounts inside a project's shared folders are in its view already. */
export const outsideOf = (project: Project | undefined, mounts: string[]): string[] =>
  mounts.filter((path) => !project?.shared.some((folder) => path.startsWith(`${project.path}/${folder}/`)));

function rejectBadNames(files: [string, unknown][], env: RunRequest["env"] = {}): void {
  const file = files.find(([name]) => !staysInside(name));
  if (file) throw new SetupError(`The file name "${file[0]}" must be a plain relative path, with no "." or "..".`);
  const variable = Object.keys(env).find((name) => !/^[A-Za-z_]\w*$/.test(name));
  if (variable !== undefined) {
    throw new SetupError(`The environment variable "${variable}" must be named with letters, digits and "_" only.`);
  }
}

/** Checks a request, fills in its limits and packs its files. With no files, the archive is empty. */
export function readRequest(request: RunRequest, project?: Project) {
  request.signal?.throwIfAborted();
  const [command] = request.argv;
  if (!command) throw new SetupError("The command to run is empty. Name a program first.");
  const files = Object.entries(request.files ?? {});
  rejectBadNames(files, request.env);
  const modeOf =
    project && ((name: string) => lstatSync(join(project.snapshot, name), { throwIfNoEntry: false })?.mode);
  const hasFiles = files.length > 0;
  const archive = hasFiles ? pack(files, modeOf) : Buffer.alloc(0);
  return { command, limits: { ...DEFAULT_LIMITS, ...request.limits }, hasFiles, archive };
}
