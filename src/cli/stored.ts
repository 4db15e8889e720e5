import { SetupError } from "../core/errors.js";
import type { Finding } from "../core/finding.js";
import type { Break } from "../core/scan.js";
import { coloursFor } from "../report/colours.js";
import { findingLines } from "../report/listing.js";
import { visible } from "../report/visible.js";
import type { Store } from "../store/store.js";

const MAX_CHOICES = 10;

/** The finding, or the break of a scan, whose id starts with what the user typed. */
export function storedWithId(store: Store, idPrefix: string): Finding | Break {
  const exact = store.finding(idPrefix);
  const findings = exact ? [exact] : idPrefix ? store.findings({ idPrefix }) : [];
  const breaks = findings.length === 0 && idPrefix ? store.breaks(idPrefix) : [];
  const [first, ...others] = [...findings, ...breaks];
  if (!first) {
    const remedy =
      store.runs.latest(1).length > 0
        ? "`fixhunt findings --all` lists the ids."
        : "Nothing is stored yet: run `fixhunt hunt <rule>` first.";
    throw new SetupError(`No finding has the id "${visible(idPrefix)}". ${remedy}`);
  }
  if (others.length === 0) return first;
  const choices = [
    ...findingLines(findings.slice(0, MAX_CHOICES), coloursFor({ isTTY: false }), { withTool: true }),
    ...breaks.slice(0, MAX_CHOICES).map(({ id }) => id),
    ...(others.length >= MAX_CHOICES ? ["…"] : []),
  ];
  throw new SetupError(
    [`${others.length + 1} ids start with "${visible(idPrefix)}". Give more of one:`, ...choices].join("\n  "),
  );
}
