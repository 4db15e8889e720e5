import { readdirSync, readFileSync } from "node:fs";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { sha256 } from "../../core/digest.js";
import { packagePath } from "../../core/paths.js";

/** The built scripts, styles and fonts, by name. */
export const readAssets = (): Map<string, Buffer<ArrayBuffer>> =>
  new Map(
    readdirSync(packagePath("dist", "assets")).map((name) => [name, readFileSync(packagePath("dist", "assets", name))]),
  );

export function assetRoutes() {
  const tagged = ([name, bytes]: [string, Buffer<ArrayBuffer>]) =>
    [name, { bytes, tag: `"${sha256(bytes)}"` }] as const;
  let assets: Map<string, ReturnType<typeof tagged>[1]> | undefined;
  return new Hono().get("/:name", etag(), (context) => {
    assets ??= new Map([...readAssets()].map(tagged));
    const name = context.req.param("name");
    const asset = assets.get(name);
    if (!asset) return context.notFound();
    const type = getMimeType(name) ?? "text/plain";
    return context.body(asset.bytes, 200, { "Content-Type": type, ETag: asset.tag, "Cache-Control": "no-cache" });
  });
}
