import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";

/** Undefined where the file is missing or damaged. */
export const readCached = <T>(path: string): Promise<T | undefined> =>
  readFile(path, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);

/** Other processes see the whole file or none. It never fails, as a cache that cannot be written only costs time. */
export async function writeCached(path: string, value: unknown): Promise<void> {
  // Most commands only read.
  const { default: writeFileAtomic } = await import("write-file-atomic");
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeFileAtomic(path, JSON.stringify(value), { fsync: false }))
    .catch(() => {});
}
