import type { Finding } from "./finding.js";
import { readToolName } from "./version.js";

/** A field that is absent or empty lets all through. Letter case never matters. */
export interface FindingFilter {
  id?: string;
  idPrefix?: string;
  tool?: string;
  toolVersion?: string;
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

/** For findings in memory. The store asks its indexes the same. */
export const fits = ({ id, tool, rule, rank, group }: Finding, filter: FindingFilter): boolean =>
  is(id, filter.id) &&
  (!filter.idPrefix || is(id.slice(0, filter.idPrefix.length), filter.idPrefix)) &&
  is(tool.id, filter.tool) &&
  is(tool.version, filter.toolVersion) &&
  is(rule, filter.rule) &&
  is(rank, filter.rank) &&
  is(group, filter.group);
