// What a server and a worker both allow in a task that comes from someone else.

import { Type } from "@sinclair/typebox";
import { SetupError } from "../core/errors.js";
import { packagePath } from "../core/paths.js";
import { isTameGlob } from "../scan/project/sources.js";

/** The bundled project, which each machine has in a place of its own. */
export const EXAMPLE = { name: "example", path: packagePath("examples", "inventory") };

export const ToolName = Type.String({
  pattern: "^[A-Za-z][\\w-]{0,40}(@(latest|\\d[\\w.+-]{0,30}))?$",
  description: "`id` or `id@version`.",
});

export function refuseWildGlobs(globs: string[] = []): void {
  const wild = globs.find((glob) => !isTameGlob(glob));
  if (wild) throw new SetupError(`"${wild}" may have no parentheses, and at most three wildcards.`);
}

/** The URL in its normal form, if it is HTTPS on one of the hosts, with no credentials, query or fragment. */
export function publicRepository(text: string, hosts: string[]): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isPlain = url && url.href === `https://${url.host}${url.pathname}`;
  return isPlain && hosts.some((host) => host.toLowerCase() === url.host) ? url.href : undefined;
}
