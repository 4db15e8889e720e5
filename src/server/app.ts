import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { FixhuntError } from "../core/errors.js";
import { QueueFullError } from "../jobs/queue.js";
import { findingRoutes } from "./api/findings.js";
import { runRoutes } from "./api/runs.js";
import { sessionRoutes } from "./api/session.js";
import { toolRoutes } from "./api/tools.js";
import { hidingPaths } from "./discretion.js";
import { ownAccountOnly, pageHeaders, refusal, sameSiteOnly } from "./guard.js";
import { assetRoutes } from "./pages/assets.js";
import { errorPage, pageRoutes } from "./pages/routes.js";
import type { Env, Site } from "./site.js";

const MAX_BODY_KIB = 256;

function failureOf(error: Error): { status: ContentfulStatusCode; message: string } {
  if (error instanceof HTTPException) return error;
  if (error instanceof FixhuntError)
    return { status: error instanceof QueueFullError ? 429 : 400, message: error.message };
  console.error(error);
  return { status: 500, message: "The server failed. Its log has the cause." };
}

export function createApp(site: Site): Hono<Env> {
  const tooLarge = () => {
    throw refusal(413, `A request's body may have at most ${MAX_BODY_KIB} KiB.`);
  };
  return (
    new Hono<Env>()
      .use(ownAccountOnly(site.settings))
      // Before the other guards, because a platform's probe uses any name for the host.
      .get("/api/health", (context) => {
        site.store.runs.latest(1);
        return context.json({ ok: true, readOnly: site.readOnly !== null });
      })
      .use(pageHeaders(), sameSiteOnly(site.settings), bodyLimit({ maxSize: MAX_BODY_KIB * 1024, onError: tooLarge }))
      .route("/assets", assetRoutes())
      .use("/api/*", hidingPaths(site.settings))
      .use(async (context, next) => {
        const viewer = await site.access.viewerOf(context);
        context.set("viewer", viewer);
        // Back shows a page that is only "no-cache" without asking, even after its reader has signed out.
        context.header("Cache-Control", viewer.owner === null ? "private, no-cache" : "no-store");
        await next();
      })
      .route("/api/session", sessionRoutes(site))
      .route("/api/tools", toolRoutes(site))
      .route("/api/runs", runRoutes(site))
      .route("/api/findings", findingRoutes(site))
      .route("/", pageRoutes(site))
      .notFound(() => {
        throw refusal(404, "There is nothing at this address.");
      })
      .onError((error, context) => {
        const { status, message } = failureOf(error);
        return /^\/api(\/|$)/.test(context.req.path)
          ? context.json({ error: message }, status)
          : context.html(errorPage(site, context, status, message), status);
      })
  );
}
