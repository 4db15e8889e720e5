import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { create, type TarOptionsWithAliases } from "tar";
import { SetupError } from "../../core/errors.js";
import type { Project } from "../sandbox.js";

// Folders as tar archives. Links go as links, so nothing outside a folder is read.

/** Whether a path is, or is inside, something that never leaves this machine. */
export const isPrivate = (path: string): boolean => /(^|\/)\.(git|env(\.[^/]*)?)(\/|$)/i.test(path);

function parcel(
  names: string[],
  options: Pick<TarOptionsWithAliases, "cwd" | "prefix" | "follow" | "noMtime">,
): Buffer {
  const filter = (path: string) => !isPrivate(path);
  // A name that begins with "@" would be taken for an archive to merge.
  const paths = names.filter(filter).map((name) => `./${name}`);
  if (paths.length === 0) return Buffer.alloc(0);
  const fail = (_code: string, message: string | Error) => {
    throw new SetupError(`Cannot pack ${options.cwd} for the remote sandbox: ${message}`);
  };
  return create({ ...options, filter, portable: true, sync: true, onwarn: fail }, paths).read() as Buffer;
}

/** To be unpacked at "/". It holds no times, so the same content gives the same bytes. */
export function mountParcel(path: string): Buffer {
  if (isPrivate(path) || isPrivate(realpathSync(path))) {
    throw new SetupError(`The sandbox needs ${path}, but .git and .env files are never uploaded. Move it.`);
  }
  const [cwd, names, follow] = statSync(path).isDirectory()
    ? [path, readdirSync(path), false]
    : [dirname(path), [basename(path)], true];
  return parcel(names, { cwd, prefix: cwd.slice(1), follow, noMtime: true });
}

/** To be unpacked at the project's path. */
export const projectParcel = ({ path, snapshot, shared }: Project): Buffer =>
  Buffer.concat([parcel(readdirSync(snapshot), { cwd: snapshot }), parcel(shared, { cwd: path })]);
