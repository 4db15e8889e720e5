import { join } from "node:path";
import { homeFolder } from "../core/paths.js";

export const sheetPath = ({ id }: { id: string }): string => join(homeFolder(), "sheets", id, "evidence.md");

/** A finding or a break as `--json` shows it. */
export const findingJson = <T extends { id: string }>(finding: T): T & { sheet: string } => ({
  ...finding,
  sheet: sheetPath(finding),
});

const unicodeEscape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** JSON.stringify passes C1 controls and direction marks through, and terminals obey those. */
export const jsonDocument = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu, unicodeEscape)}\n`;
