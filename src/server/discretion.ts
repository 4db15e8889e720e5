import { homedir, tmpdir } from "node:os";
import type { MiddlewareHandler } from "hono";
import { cacheFolder, homeFolder, packagePath } from "../core/paths.js";

/** The JSON fields in which this machine speaks. Programs, outputs and patches must keep every byte. */
const PROSE =
  /("(?:text|error|detail|reason|failure|rule|subject|repository|value|from|readOnly)":")((?:[^"\\]|\\.)*)/g;

const literally = (text: string) =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(/[^\w/]/g, "\\$&");

/** Returns a function that takes this machine's folders out of JSON text. */
function pathHider(): (json: string) => string {
  const folders = [homeFolder(), cacheFolder(), packagePath(), homedir(), tmpdir()]
    .filter(({ length }) => length > 1)
    .sort((a, b) => b.length - a.length);
  const paths = new RegExp(`(?<![\\w.-])(?:${folders.map(literally).join("|")})(?![\\w-])`, "g");
  return (json) =>
    folders.some((folder) => json.includes(folder))
      ? json.replace(PROSE, (_, field: string, text: string) => field + text.replace(paths, "…"))
      : json;
}

export const withoutPaths = <T>(value: T): T => JSON.parse(pathHider()(JSON.stringify(value)));

/** For the API's answers and streams, which are written in whole documents and whole events. */
export function hidingPaths({ isHosted }: { isHosted: boolean }): MiddlewareHandler {
  const hide = pathHider();
  return async (context, next) => {
    await next();
    if (!isHosted || !context.res.body) return;
    const decoder = new TextDecoder();
    const hiding = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, output) => output.enqueue(Buffer.from(hide(decoder.decode(chunk, { stream: true })))),
    });
    context.res = new Response(context.res.body.pipeThrough(hiding), context.res);
  };
}
