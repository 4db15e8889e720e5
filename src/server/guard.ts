import { isIP, type Socket } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { isLoopback } from "../core/loopback.js";
import { isOwnAccount } from "./peer.js";
import type { Settings } from "./settings.js";

export const refusal = (status: ContentfulStatusCode, message: string) => new HTTPException(status, { message });

/** Every account on a machine can reach its loopback, and a server that is not hosted asks for no code. */
export function ownAccountOnly({ isHosted }: Settings): MiddlewareHandler {
  const verdicts = new WeakMap<Socket, Promise<boolean>>();
  return async (context, next) => {
    if (isHosted) return next();
    const { socket } = (context.env as HttpBindings).incoming;
    if (!verdicts.has(socket)) verdicts.set(socket, isOwnAccount(socket));
    if (!(await verdicts.get(socket)))
      throw refusal(
        403,
        "This server answers only the account that started it. To share it, set FIXHUNT_ACCESS_CODES.",
      );
    await next();
  };
}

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
