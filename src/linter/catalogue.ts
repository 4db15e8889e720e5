import { join } from "node:path";
import { digestOf } from "../core/digest.js";
import { readCached, writeCached } from "../core/json-cache.js";
import { cacheFolder } from "../core/paths.js";
import { type LinterSetup, NO_CALL, runCommand, scriptsOf } from "./commands.js";
import { recordsIn, setupError } from "./results.js";
import type { Rule } from "./rules.js";

type Records = Record<string, string>[];

const TASK = "list its rules";

async function askLinter(setup: LinterSetup): Promise<Records> {
  const { spec } = setup;
  const result = await runCommand(setup, spec.catalogue.argv, NO_CALL);
  const records = recordsIn(spec, spec.catalogue.reader, result, TASK).filter(({ id, name }) => id || name);
  if (records.length === 0) throw setupError(spec, TASK, "the catalogue's reader found none");
  return records;
}

/** A release never changes, and some take seconds to list their rules. */
async function askOnce(setup: LinterSetup): Promise<Records> {
  const { spec, bin } = setup;
  const inputs = [bin, spec.catalogue, spec.files, spec.variables, spec.env, scriptsOf(spec)];
  const path = join(cacheFolder(), "catalogues", `${digestOf(inputs)}.json`);
  const cached = await readCached<Records>(path);
  if (cached) return cached;
  const records = await askLinter(setup);
  await writeCached(path, records);
  return records;
}

export async function readCatalogue(setup: LinterSetup): Promise<Rule[]> {
  return (await (setup.isRelease ? askOnce(setup) : askLinter(setup))).map((record) => ({
    id: record.id || record.name || "",
    name: (record.id && record.name) || "",
    docs: record.docs ?? "",
    url: record.url ?? "",
    schema: record.schema ?? "",
    fixable: !record.unfixable,
    unsafeOnly: Boolean(record.unsafeOnly),
    removed: Boolean(record.removed),
    deprecated: Boolean(record.deprecated),
    flag: record.flag ?? "",
  }));
}
