import type { Finding } from "../core/finding.js";
import type { LinterSpec } from "../linter/spec.js";
import { loadSpecs } from "../linter/specs.js";
import { factNamed, fillEncoded } from "./encodings.js";
import { plainFacts } from "./plain-facts.js";

/** Many servers refuse a longer request line. */
const MAX_URL_LENGTH = 8000;

let shipped: LinterSpec[] | undefined;

/** Sheets and pages are made from the store alone, which does not know a user's spec. */
function shippedSpec({ tool }: Finding): LinterSpec | undefined {
  shipped ??= loadSpecs([]);
  return shipped.find(({ id }) => id === tool.id);
}

/** The linter's playground with the program in it, where it has one that can take this finding. */
export function playgroundLink(finding: Finding, spec = shippedSpec(finding)): string | undefined {
  const playground = spec?.report?.playground;
  if (!playground || finding.files || finding.rules || finding.program.length > MAX_URL_LENGTH) return undefined;
  const facts = plainFacts(finding, spec);
  const obstacles = Object.entries(playground.unless ?? {});
  if (obstacles.some(([name, pattern]) => new RegExp(pattern).test(factNamed(facts, name)))) return undefined;
  const url = fillEncoded(playground.url, facts);
  return url.length > MAX_URL_LENGTH ? undefined : url;
}
