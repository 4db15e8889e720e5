import { type Context, Hono } from "hono";
import { stream } from "hono/streaming";
import { takesOwnCode } from "../../store/recorder.js";
import { refusal } from "../guard.js";
import { taskFrom } from "../requests.js";
import { bodyOf, type Env, requireJobs, type Site, startJob } from "../site.js";

const MAX_STREAMS = 2000;
const STREAM_HEADERS = { "Content-Type": "text/event-stream", "Cache-Control": "no-store", "X-Accel-Buffering": "no" };

export function runRoutes(site: Site) {
  const { library, queue, feeds } = site;
  const named = (context: Context<Env>) => {
    const found = library.run(context.var.viewer, Number(context.req.param("id")));
    if (!found) throw refusal(404, "There is no such run.");
    return found;
  };
  return new Hono<Env>()
    .get("/", (context) => {
      const before = Number(context.req.query("before")) || undefined;
      return context.json({ runs: library.runs(context.var.viewer, { before }) });
    })
    .post("/", async (context) => {
      requireJobs(site, context.var.viewer);
      const { task, subject } = taskFrom(await bodyOf(context), site.settings);
      return startJob(site, context, task, { subject, isPrivate: takesOwnCode(task.command) });
    })
    .get("/:id", (context) => {
      const { run } = named(context);
      const { stats, findings, breaks, outcomes, replays, judged, report } = library.summary(run);
      const { verdict, detail } = judged ?? {};
      return context.json({ run, stats, findings, breaks, rules: outcomes, replays, verdict, detail, report });
    })
    .get("/:id/events", (context) => {
      const { run } = named(context);
      if (feeds.watchers >= MAX_STREAMS) throw refusal(503, `This server keeps at most ${MAX_STREAMS} streams open.`);
      const after = Number(context.req.header("last-event-id") ?? context.req.query("after")) || 0;
      for (const [name, value] of Object.entries(STREAM_HEADERS)) context.header(name, value);
      return stream(context, async (output) => {
        const left = new AbortController();
        output.onAbort(() => left.abort());
        await output.write("retry: 1000\n\n");
        for await (const text of feeds.watch(run.id, after, left.signal)) {
          if (run.isPrivate && site.access.hasSignedOut(context, context.var.viewer)) break;
          await output.write(text);
        }
      });
    })
    .post("/:id/cancel", (context) => {
      const { run, canCancel } = named(context);
      if (!canCancel) throw refusal(403, "Only whoever started a job can cancel it.");
      if (!queue.cancel(run.id)) throw refusal(409, "That job is not waiting or running here.");
      return context.body(null, 202);
    });
}
