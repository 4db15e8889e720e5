import type { Finding } from "../../core/finding.js";
import { VERSION } from "../../core/manifest.js";
import type { Break, ScanReport } from "../../core/scan.js";
import { siblingRules } from "../../report/groups.js";
import { renderBreakSheet } from "../../report/scan.js";
import { fixturesOf, renderSheet } from "../../report/sheet.js";

/** By name. Each is made only when it is asked for, and from no file: a private run has none on disk. */
export type Files = Map<string, () => string>;

const present = (texts: Record<string, string | null | undefined>) =>
  Object.entries(texts).flatMap(([name, text]) => (typeof text === "string" ? [[name, () => text] as const] : []));

export const findingFiles = (finding: Finding, relatives: Finding[]): Files =>
  new Map([
    ["evidence.md", () => renderSheet(finding, VERSION, siblingRules(finding, relatives))],
    ...present(fixturesOf(finding)),
  ]);

export const breakFiles = (broken: Break): Files =>
  new Map([
    ["evidence.md", () => renderBreakSheet(broken, "break.patch")],
    ["break.patch", () => broken.patch],
  ]);

export const patchFiles = (report: ScanReport | undefined): Files =>
  new Map(present({ "verified.patch": report?.patches.verified, "unverified.patch": report?.patches.unverified }));
