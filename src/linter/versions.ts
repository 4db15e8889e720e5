import { SetupError } from "../core/errors.js";
import { atLeast } from "../core/version.js";
import type { LinterSpec } from "./spec.js";

/** What a development build prints where its project stamps only releases. */
const UNSTAMPED = "0.0.0";

/** Hunts and scans use different commands, so one may reach further back than the other. */
type Use = "hunt" | "scan";

const oldestFor = (spec: LinterSpec, use: Use) => (use === "scan" && spec.oldestForScan) || spec.oldest;

function isTooOld(spec: LinterSpec, use: Use): boolean {
  const oldest = oldestFor(spec, use);
  // What is no number at all is refused by the installer, in better words.
  const isStamped = /^\d/.test(spec.version) && !spec.version.startsWith(UNSTAMPED);
  return oldest !== undefined && isStamped && !atLeast(spec.version, oldest);
}

/** Refuses a version that is too old for this use, or with none given, for every use. */
export function assertSupported(spec: LinterSpec, use?: Use): void {
  const uses: Use[] = use ? [use] : ["hunt", "scan"];
  if (!uses.every((each) => isTooOld(spec, each))) return;
  const { id, version, oldest, oldestForScan } = spec;
  const works = oldestForScan ? `${oldestForScan} for scans, and ${oldest ?? "any"} for hunts and checks` : oldest;
  const example = oldestFor(spec, use ?? "hunt");
  throw new SetupError(
    `${id} ${version} is too old. The oldest that works is ${works}. Name a later one, as in --tool ${id}@${example}.`,
  );
}
