/** Runs untrusted code with no network, no secrets and only the files that a recipe names. */
export interface Sandbox {
  readonly name: string;
  /** The limits that this back end really enforces. The conformance suite tests them; `doctor` names the rest. */
  readonly enforces: readonly (keyof Limits)[];
  /** Set where runs see the programs of an image, and not this machine's. */
  readonly guest?: Guest;
  prepare(recipe: Recipe): Promise<Image>;
  /** Rejects with a SetupError where the sandbox died or the command could not start: that is never a result. */
  run(image: Image, request: RunRequest): Promise<RunResult>;
}

/** The Linux system in a container or a virtual machine. */
export interface Guest {
  arch: "x64" | "arm64";
  /** Whether it is on someone else's machine, which bills for it. */
  remote: boolean;
}

/** What an image holds beside the system's own programs and libraries. */
export interface Recipe {
  /** The container image that a guest starts from, such as "docker.io/library/python:3.12-slim". */
  base?: string;
  /** Files or folders, shown read-only at the same path. */
  mounts: string[];
  /** Becomes the working folder. Each run gets a fresh view of it, and its writes go nowhere. */
  project?: Project;
  /** Runs once, with a network, and what it writes in the project stays. Only the user may ask for this. */
  setup?: Omit<RunRequest, "files" | "collect">;
}

export interface Project {
  /** Where runs see it: its own path, so that editable installs and absolute links lead into the view. */
  path: string;
  /** Our own copy of its files, which the sandbox may change. */
  snapshot: string;
  /** Large folders, from `path`, that are shown from there and are not in the snapshot. */
  shared: string[];
  /** Caches inside those, from `path`. Bubblewrap shows them empty and writable. */
  emptied?: string[];
  /** The same for caches that are single files: they read as empty, and writes to them go nowhere. */
  voided?: string[];
}

/** Opaque: only the sandbox that prepared it can run it. */
export interface Image {
  readonly id: string;
}

export interface Limits {
  seconds: number;
  memoryBytes: number;
  processes: number;
  diskBytes: number;
  /** For each of stdout and stderr. */
  outputBytes: number;
}

/** For runs in a guest that need no interpreter, such as doctor's. */
export const PLAIN_IMAGE = "docker.io/library/debian:bookworm-slim";

/** What every command starts with. */
export const BASE_ENV = { PATH: "/usr/bin:/bin", HOME: "/tmp", LANG: "C.UTF-8" };

export const DEFAULT_LIMITS: Limits = {
  seconds: 10,
  // Node 24 reserves half of this for compiled code as it starts, which the limit counts.
  memoryBytes: 2 ** 30,
  processes: 64,
  diskBytes: 64 * 2 ** 20,
  outputBytes: 2 ** 20,
};

export interface RunRequest {
  argv: string[];
  /** Put into the working folder, by relative path. That is empty but for a project, and its path is the same on every run. */
  files?: Record<string, string | Uint8Array>;
  env?: Record<string, string>;
  limits?: Partial<Limits>;
  /**
   * Whether to return the working folder's regular files after the command ends, whatever its status. Of a project
   * only new and changed files come back, from the folder that is named.
   */
  collect?: boolean | string;
  /** Aborting kills the run and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface RunResult {
  /** The exit status, 128 + n for signal n, or "timeout". */
  status: number | "timeout";
  /** What was written before the end, a timeout included. */
  stdout: Buffer;
  stderr: Buffer;
  /** Whether a stream passed its limit, which also ends the run. */
  truncated: boolean;
  /** Empty unless `collect` was set and the command ended by itself. */
  files: Map<string, Buffer>;
}
