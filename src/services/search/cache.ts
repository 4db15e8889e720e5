import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Type } from "@sinclair/typebox";
import writeFileAtomic from "write-file-atomic";
import { cacheFolder } from "../../core/paths.js";
import { validated } from "../../core/schema.js";
import { type Hit, HitSchema } from "./hits.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const EntrySchema = Type.Object({ savedAt: Type.Number(), hits: Type.Array(HitSchema) });

const pathOf = (id: string) => join(cacheFolder(), "searches", `${createHash("sha256").update(id).digest("hex")}.json`);

/** Undefined where the entry is missing, old or damaged. */
export async function cachedHits(id: string): Promise<Hit[] | undefined> {
  const path = pathOf(id);
  try {
    const { savedAt, hits } = validated(EntrySchema, JSON.parse(await readFile(path, "utf8")), path);
    const age = Date.now() - savedAt;
    return age >= 0 && age < DAY_MS ? hits : undefined;
  } catch {
    return undefined;
  }
}

export async function cacheHits(id: string, hits: Hit[]): Promise<void> {
  const path = pathOf(id);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, JSON.stringify({ savedAt: Date.now(), hits }), { fsync: false });
  } catch {
    // A cache that cannot be written only costs requests.
  }
}
