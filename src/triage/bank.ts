import { readdirSync, readFileSync } from "node:fs";
import { type FindingFilter, fits, startsWith } from "../core/filter.js";
import { bestFirst, type Finding, type Versioned } from "../core/finding.js";
import { packagePath } from "../core/paths.js";

/** What one sweep of a linter's newest release found. It informs people and scans, and never seeds a hunt. */
export interface Shelf {
  tool: Versioned;
  /** The day of the sweep. */
  swept: string;
  /** Fewer are `reached` than planned where the sweep was stopped early. */
  rules: { planned: number; reached: number; exercised: number };
  findings: Finding[];
}

export const shelfPath = (tool: string): string => packagePath("bank", `${tool}.json`);

const bankedTools = () => readdirSync(packagePath("bank")).map((name) => name.replace(/\.json$/, ""));

/** The findings that ship with fixhunt, best first. */
export const bankedFindings = (filter: FindingFilter = {}): Finding[] =>
  bankedTools()
    .filter((id) => !filter.tool || id === filter.tool.toLowerCase())
    .flatMap((id) => (JSON.parse(readFileSync(shelfPath(id), "utf8")) as Shelf).findings)
    .filter((finding) => fits(finding, filter))
    .map((finding) => ({ ...finding, banked: true }))
    .sort(bestFirst);

export const idsOf = ({ id, formerIds = [] }: Finding): string[] => [id, ...formerIds];

/** Those with an id that starts so, in this bank or a former one. */
export const bankedWithId = (prefix: string): Finding[] =>
  bankedFindings().filter((finding) => idsOf(finding).some((id) => startsWith(id, prefix)));
