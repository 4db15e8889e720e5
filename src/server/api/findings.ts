import { Type } from "@sinclair/typebox";
import { type Context, Hono } from "hono";
import { STATES } from "../../core/finding.js";
import { Closed, validated } from "../../core/schema.js";
import { isHttpUrl } from "../../core/text.js";
import { releaseName } from "../../core/version.js";
import { refusal } from "../guard.js";
import { bodyOf, type Env, requireCode, requireJobs, type Site, startJob } from "../site.js";

const StatusRequest = Closed({
  state: Type.Union(STATES.map((state) => Type.Literal(state))),
  link: Type.Optional(Type.String({ maxLength: 500 })),
});

export function findingRoutes(site: Site) {
  const { library, store } = site;
  const named = (context: Context<Env>) => {
    const finding = library.finding(context.var.viewer, context.req.param("id") ?? "");
    if (!finding) throw refusal(404, "There is no such finding.");
    return finding;
  };
  return new Hono<Env>()
    .get("/", (context) => {
      const { groups, ...paging } = library.findings(context.var.viewer, context.req.query());
      return context.json({
        ...paging,
        groups: groups.map(({ best, rules, findings }) => ({ id: best.group, rules, findings })),
      });
    })
    .get("/:id", (context) => context.json(named(context)))
    .put("/:id/status", async (context) => {
      requireCode(site, context.var.viewer);
      const { state, link = "" } = validated(StatusRequest, await bodyOf(context), "The request");
      if (state === "reported" && !isHttpUrl(link.trim()))
        throw refusal(400, "A reported finding needs the report's link, which starts with https://.");
      store.setStatus(named(context), state === "reported" ? { state, link: link.trim() } : { state });
      return context.json(named(context));
    })
    .post("/:id/rerun", (context) => {
      requireJobs(site, context.var.viewer);
      const finding = named(context);
      const tool = releaseName(finding.tool);
      const about = { subject: finding.rule, isPrivate: finding.source === "user" };
      return startJob(site, context, { command: "replay", tool, findings: [finding] }, about);
    });
}
