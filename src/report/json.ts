import { join } from "node:path";
import type { Finding } from "../core/finding.js";
import { homeFolder } from "../core/paths.js";

export const sheetPath = ({ id }: { id: string }): string => join(homeFolder(), "sheets", id, "evidence.md");

/** A finding as `--json` shows it. */
export const findingJson = (finding: Finding): Finding & { sheet: string } => ({
  ...finding,
  sheet: sheetPath(finding),
});

const unicodeEscape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** JSON.stringify passes C1 controls and direction marks through, and terminals obey those. */
export const jsonDocument = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu, unicodeEscape)}\n`;
