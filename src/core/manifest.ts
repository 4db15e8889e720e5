import { readFileSync } from "node:fs";
import { packagePath } from "./paths.js";

/** fixhunt's own package.json. */
export const MANIFEST: {
  version: string;
  description: string;
  engines: { node: string };
  dependencies: Record<string, string>;
} = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));

export const VERSION = MANIFEST.version;
