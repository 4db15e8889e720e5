/** A registry that linters come from, reached through its ordinary client and so through the user's own mirror. */
export interface Route {
  name: string;
  /** The commands of which it needs one on PATH. */
  clients: string[];
  /** Installs so that the executables are in `folder/bin`. `scratch` is removed afterwards. */
  install(pkg: string, version: string, folder: string, scratch: string): Promise<unknown>;
  /** The same, as a person would type it. */
  plainCommand(pkg: string, version: string, folder: string): string[];
}

/** The registry answered, and has no such version for this machine. */
export class NoSuchVersionError extends Error {}
