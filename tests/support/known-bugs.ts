import { readFileSync } from "node:fs";

export interface KnownCase {
  id: string;
  tool: string;
  version: string;
  rule: string;
  kind: string;
  hazard: string;
  extension: string;
  program: string;
  onLatest?: string | null;
}

export const knownCases = (name: "bugs" | "missed" | "harmless" | "intended"): KnownCase[] =>
  JSON.parse(readFileSync(new URL(`../data/known-bugs/${name}.json`, import.meta.url), "utf8"));
