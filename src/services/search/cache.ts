import { join } from "node:path";
import { Type } from "@sinclair/typebox";
import { sha256 } from "../../core/digest.js";
import { readCached, writeCached } from "../../core/json-cache.js";
import { cacheFolder } from "../../core/paths.js";
import { validated } from "../../core/schema.js";
import { type Hit, HitSchema } from "./hits.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const EntrySchema = Type.Object({ savedAt: Type.Number(), hits: Type.Array(HitSchema) });

const pathOf = (id: string) => join(cacheFolder(), "searches", `${sha256(id)}.json`);

/** Undefined where the entry is missing, old or damaged. */
export async function cachedHits(id: string): Promise<Hit[] | undefined> {
  const path = pathOf(id);
  try {
    const { savedAt, hits } = validated(EntrySchema, await readCached(path), path);
    const age = Date.now() - savedAt;
    return age >= 0 && age < DAY_MS ? hits : undefined;
  } catch {
    return undefined;
  }
}

export const cacheHits = (id: string, hits: Hit[]): Promise<void> =>
  writeCached(pathOf(id), { savedAt: Date.now(), hits });
