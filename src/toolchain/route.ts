import { unique } from "../core/collections.js";
import { byVersion } from "../core/version.js";
import type { Platform } from "./guest.js";
import type { Package } from "./installation.js";

/** One release of a package, and the executable that is wanted from it. */
export interface Release extends Package {
  version: string;
  binary: string;
  /** Absent for this machine. */
  platform?: Platform;
}

/** A registry that linters come from, reached through its ordinary client and so through the user's own mirror. */
export interface Route {
  name: string;
  /** The commands of which it needs one on PATH. */
  clients: string[];
  /** Installs so that the executable is in `folder/bin`. `scratch` is removed afterwards. */
  install(release: Release, folder: string, scratch: string): Promise<unknown>;
  /** Why a copy in the cache cannot run here, if it came by this route and cannot. */
  misfit?(release: Release, folder: string): Promise<string | undefined>;
  /** The same, as a person would type it in an empty folder, which other tools may share. */
  plain(release: Release): { command: string[]; bin: string; env?: string[] };
  /** The versions that the platform can run, in any order. */
  releases?(pkg: string, platform?: Platform): Promise<string[]>;
}

/** The stable ones, oldest first. */
export const inOrder = (versions: string[]): string[] =>
  unique(versions)
    .filter((version) => /^\d+(\.\d+)*$/.test(version))
    .sort(byVersion);

/** Where plain commands install, unless the client has a usual place. */
export const PLAIN_FOLDER = ".tool";

/** The registry answered, and has no such version for this machine. */
export class NoSuchVersionError extends Error {}
