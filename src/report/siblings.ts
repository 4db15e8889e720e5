import type { Finding } from "../core/finding.js";
import type { Store } from "../store/store.js";
import { bankedFindings } from "../triage/bank.js";
import { siblingRules } from "./groups.js";

/** By linter. A sweep asks for each of its findings. */
const shelves = new Map<string, Finding[]>();

/** The other rules that have a finding's bug, in the store or in the bank. */
export function knownSiblings(store: Store, finding: Finding): string[] {
  const tool = finding.tool.id;
  const banked = shelves.get(tool) ?? bankedFindings({ tool });
  shelves.set(tool, banked);
  return siblingRules(finding, [...store.findings({ group: finding.group }), ...banked]);
}
