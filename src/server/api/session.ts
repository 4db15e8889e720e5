import { Type } from "@sinclair/typebox";
import { Hono } from "hono";
import { Closed, validated } from "../../core/schema.js";
import { bodyOf, type Env, type Site, sessionOf } from "../site.js";

const SignIn = Closed({ code: Type.String({ maxLength: 1000 }) });

export const sessionRoutes = (site: Site) =>
  new Hono<Env>()
    .get("/", (context) => context.json(sessionOf(site, context.var.viewer)))
    .post("/", async (context) => {
      await site.access.signIn(context, validated(SignIn, await bodyOf(context), "The request").code.trim());
      return context.body(null, 204);
    })
    .delete("/", (context) => {
      site.access.signOut(context);
      return context.body(null, 204);
    });
