import { type Finding, rulesOf } from "./finding.js";
import { readToolName } from "./version.js";

/** A field that is absent or empty lets all through. Letter case never matters. */
export interface FindingFilter {
  id?: string;
  idPrefix?: string;
  tool?: string;
  toolVersion?: string;
  /** Any of the rules that are fixed together. */
  rule?: string;
  rank?: string;
  group?: string;
}

/** From `id` or `id@version`. */
export function toolFilter(name = ""): FindingFilter {
  const { id, version } = readToolName(name);
  return { tool: id, toolVersion: version };
}

const is = (value: string, wanted: string | undefined) => !wanted || value.toLowerCase() === wanted.toLowerCase();

export const startsWith = (id: string, prefix = ""): boolean => is(id.slice(0, prefix.length), prefix);

/** For findings in memory. The store asks its indexes the same. */
export const fits = ({ id, tool, rule, rules, rank, group }: Finding, filter: FindingFilter): boolean =>
  is(id, filter.id) &&
  startsWith(id, filter.idPrefix) &&
  is(tool.id, filter.tool) &&
  is(tool.version, filter.toolVersion) &&
  rulesOf({ rule, rules }).some((it) => is(it, filter.rule)) &&
  is(rank, filter.rank) &&
  is(group, filter.group);
