import type { Context } from "hono";
import type { Session } from "../../dashboard/frame.js";
import type { Run } from "../core/run.js";
import type { JobQueue } from "../jobs/queue.js";
import type { Task } from "../jobs/task.js";
import type { Store } from "../store/store.js";
import type { Access } from "./access.js";
import type { Feeds } from "./feeds.js";
import { refusal } from "./guard.js";
import type { Library, Viewer } from "./library.js";
import type { Settings } from "./settings.js";

/** The parts of a running server, which its routes share. */
export interface Site {
  /** Its `sandbox` is the one in use. */
  settings: Settings;
  store: Store;
  library: Library;
  queue: JobQueue;
  feeds: Feeds;
  access: Access;
  /** Why no job can be started, if none can. */
  readOnly: string | null;
}

export interface Env {
  Variables: { viewer: Viewer };
}

export const sessionOf = ({ settings, readOnly }: Site, { owner, seesAll }: Viewer): Session => ({
  needsCode: !seesAll && owner === null,
  isSignedIn: owner !== null,
  readOnly,
  projects: [...settings.projects.keys()],
  repoHosts: settings.repoHosts,
  isRemote: settings.sandbox === "nebius",
});

export function requireCode(site: Site, viewer: Viewer): void {
  if (sessionOf(site, viewer).needsCode) throw refusal(401, "This needs an access code.");
}

export function requireJobs(site: Site, viewer: Viewer): void {
  if (site.readOnly) throw refusal(503, site.readOnly);
  requireCode(site, viewer);
}

/** Queues a task with the server's own choice of services, and answers with its run. */
export function startJob(site: Site, context: Context<Env>, task: Task, about: Pick<Run, "subject" | "isPrivate">) {
  const { sandbox, model, search } = site.settings;
  const { viewer } = context.var;
  const id = site.queue.submit({ ...task, sandbox, model, search }, about, viewer.owner);
  return context.json(site.library.run(viewer, id)?.run, 201, { Location: `/api/runs/${id}` });
}

/** Only JSON is read, which no form on another site can send. */
export async function bodyOf(context: Context): Promise<unknown> {
  if (!/^application\/json\b/i.test(context.req.header("content-type") ?? ""))
    throw refusal(415, "Send the body as application/json.");
  return context.req.json().catch((error: Error) => {
    throw error instanceof SyntaxError ? refusal(400, `The body is not JSON: ${error.message}`) : error;
  });
}
