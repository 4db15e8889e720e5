import { type Context, Hono } from "hono";
import type { Frame } from "../../../dashboard/frame.js";
import { SERVED } from "../../../dashboard/links.js";
import { ErrorPage } from "../../../dashboard/pages/error.js";
import { SignInPage } from "../../../dashboard/pages/sign-in.js";
import { listTools } from "../api/tools.js";
import { withoutPaths } from "../discretion.js";
import { refusal } from "../guard.js";
import { type Env, type Site, sessionOf } from "../site.js";
import { breakFiles, type Files, patchFiles } from "./downloads.js";
import { Views } from "./views.js";

const RUNS_A_PAGE = 50;

function frameOf(site: Site, { var: { viewer } }: Context<Env>): Frame {
  // A request can be refused before anyone has asked who it is from.
  const session = viewer ? sessionOf(site, viewer) : null;
  return { links: SERVED, session: site.settings.isHosted ? withoutPaths(session) : session };
}

export const errorPage = (site: Site, context: Context<Env>, status: number, message: string) => (
  <ErrorPage frame={frameOf(site, context)} status={status} message={message} />
);

function known<T>(thing: T | undefined, noun: string): T {
  if (thing === undefined) throw refusal(404, `There is no such ${noun}.`);
  return thing;
}

/** Never as a page, whatever it holds. */
function attachment(context: Context<Env>, files: Files) {
  const name = context.req.param("name") ?? "";
  const text = known(files.get(name), "file")();
  return context.text(text, 200, { "Content-Disposition": `attachment; filename="${encodeURIComponent(name)}"` });
}

export function pageRoutes(site: Site) {
  const { library } = site;
  const tools = listTools();
  const views = (context: Context<Env>) => new Views(library, context.var.viewer, frameOf(site, context));
  const runOf = (context: Context<Env>) =>
    known(library.run(context.var.viewer, Number(context.req.param("run"))), "run");
  const findingOf = (context: Context<Env>) => {
    const id = context.req.param("id") ?? "";
    const { viewer } = context.var;
    const run = context.req.param("run") ? runOf(context).run : undefined;
    return { run, finding: known(run ? library.findingIn(viewer, run, id) : library.finding(viewer, id), "finding") };
  };
  return new Hono<Env>()
    .get("/", (context) => context.html(views(context).start(tools)))
    .get("/sign-in", (context) => {
      const frame = frameOf(site, context);
      return frame.session?.needsCode ? context.html(<SignInPage frame={frame} />) : context.redirect("/");
    })
    .get("/findings", (context) => context.html(views(context).findings(context.req.query())))
    .on("GET", ["/findings/:id", "/runs/:run/findings/:id"], (context) => {
      const { finding, run } = findingOf(context);
      return context.html(views(context).finding(finding, run));
    })
    .on("GET", ["/findings/:id/:name", "/runs/:run/findings/:id/:name"], (context) =>
      attachment(context, views(context).files(findingOf(context).finding)),
    )
    .get("/runs", (context) => {
      const before = Number(context.req.query("before")) || undefined;
      const runs = library.runs(context.var.viewer, { before, limit: RUNS_A_PAGE + 1 });
      return context.html(views(context).runs(runs.slice(0, RUNS_A_PAGE), runs.length > RUNS_A_PAGE));
    })
    .get("/runs/:run", (context) => {
      const { run, canCancel } = runOf(context);
      return context.html(views(context).run(run, canCancel, library.timeline(run)));
    })
    .get("/runs/:run/:name", (context) => attachment(context, patchFiles(library.summary(runOf(context).run).report)))
    .get("/runs/:run/breaks/:id/:name", (context) => {
      const broken = library.summary(runOf(context).run).breaks.find(({ id }) => id === context.req.param("id"));
      return attachment(context, breakFiles(known(broken, "break")));
    });
}
