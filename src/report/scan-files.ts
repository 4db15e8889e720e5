import { join } from "node:path";
import { homeFolder } from "../core/paths.js";
import type { ScanReport } from "../core/scan.js";

/** Where a scan's patches are saved; null for one that is empty. */
export function patchPaths({ id, patches }: ScanReport): ScanReport["patches"] {
  const pathOf = (name: keyof typeof patches) =>
    patches[name] ? join(homeFolder(), "scans", id, `${name}.patch`) : null;
  return { verified: pathOf("verified"), unverified: pathOf("unverified") };
}
