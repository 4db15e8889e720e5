import { realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { SetupError } from "../core/errors.js";
import type { SandboxName } from "../core/host.js";
import { isLoopback } from "../core/loopback.js";
import { isHttpUrl } from "../core/text.js";
import type { QueueLimits } from "../jobs/queue.js";
import { EXAMPLE } from "../jobs/untrusted.js";

export interface ServeOptions {
  port: number;
  host: string;
  publicUrl?: string;
  repoHosts: string[];
  dailyBudget: number;
  queue: number;
  jobTime: number;
  jobs?: number;
  sandbox?: SandboxName;
  fallbackSandbox?: SandboxName;
  redis?: string;
  model?: boolean;
  search?: boolean;
}

export interface Settings extends Omit<ServeOptions, "publicUrl"> {
  publicUrl: URL | undefined;
  codes: string[];
  /** Whether anyone but this machine's user may reach it. Then jobs need a code, and private runs have an owner. */
  isHosted: boolean;
  /** The only folders that can be scanned, by name. */
  projects: Map<string, string>;
  limits: QueueLimits;
}

const SHORTEST_CODE = 12;
const JOBS_ON_WORKERS = 8;

export function settingsFrom(folders: string[], options: ServeOptions): Settings {
  const codes = (process.env.FIXHUNT_ACCESS_CODES ?? "").split(/[\s,]+/).filter(Boolean);
  if (codes.some(({ length }) => length < SHORTEST_CODE))
    throw new SetupError(
      `Each of FIXHUNT_ACCESS_CODES needs ${SHORTEST_CODE} characters or more. \`openssl rand -hex 12\` makes one.`,
    );
  const url = options.publicUrl || process.env.RENDER_EXTERNAL_URL;
  if (url && !isHttpUrl(url)) throw new SetupError("--public-url must be a URL such as https://fixhunt.example.org.");
  const isHosted = !isLoopback(options.host) || Boolean(url) || codes.length > 0;
  if (isHosted && folders.length > 0)
    throw new SetupError("A hosted server scans no folder of its own. Leave the folders out, or serve on loopback.");

  const projects = new Map([[EXAMPLE.name, EXAMPLE.path]]);
  for (const folder of folders) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new SetupError(`There is no folder ${folder}.`);
    const path = realpathSync(folder);
    projects.set(projects.has(basename(path)) ? path : basename(path), path);
  }
  const atOnce = options.jobs ?? (options.redis ? JOBS_ON_WORKERS : 1);
  const limits = { atOnce, waiting: options.queue, seconds: options.jobTime, dailyUsd: options.dailyBudget };
  return { ...options, publicUrl: url ? new URL(url) : undefined, codes, isHosted, projects, limits };
}
