import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { isLoopback, type Settings } from "./settings.js";

export const refusal = (status: ContentfulStatusCode, message: string) => new HTTPException(status, { message });

/** Another site can point a name of its own at this server, and can send forms to it. Both are refused. */
export const sameSiteOnly =
  ({ isHosted, publicUrl }: Settings): MiddlewareHandler =>
  async (context, next) => {
    const host = context.req.header("host")?.toLowerCase() ?? "";
    const name = host.replace(/:\d+$/, "");
    // An address is no name, so nobody else can make it theirs.
    const isOurs =
      isLoopback(name) || name === publicUrl?.hostname || (isHosted && isIP(name.replace(/^\[|\]$/g, "")) > 0);
    if (!isOurs) throw refusal(403, "This server does not answer to that name. Its operator can set --public-url.");
    const origin = context.req.header("origin");
    if (origin !== undefined && ![`http://${host}`, publicUrl?.origin].includes(origin))
      throw refusal(403, "Requests from other sites are refused.");
    await next();
  };

export const pageHeaders = (): MiddlewareHandler =>
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", "data:"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
    referrerPolicy: "same-origin",
    // It would bind the operator's other sites too.
    strictTransportSecurity: false,
  });
