import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { sha256 } from "./digest.js";

/** JSON with its digest on the line before it, as damage can leave valid JSON. */
export function withDigest(value: unknown): string {
  const json = JSON.stringify(value);
  return `${sha256(json)}\n${json}`;
}

/** The value in such a text, unless it is damaged. */
export function checked<T>(text: string): T | undefined {
  const [digest, json] = text.split("\n");
  return json && digest === sha256(json) ? JSON.parse(json) : undefined;
}

/** Undefined where the file is missing or damaged. */
export const readCached = <T>(path: string): Promise<T | undefined> =>
  readFile(path, "utf8").then(checked<T>, () => undefined);

/** Other processes see the whole file or none. It never fails, as a cache that cannot be written only costs time. */
export async function writeCached(path: string, value: unknown): Promise<void> {
  // Most commands only read.
  const { default: writeFileAtomic } = await import("write-file-atomic");
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeFileAtomic(path, withDigest(value), { fsync: false }))
    .catch(() => {});
}
