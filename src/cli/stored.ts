import { SetupError } from "../core/errors.js";
import type { Finding } from "../core/finding.js";
import type { Break } from "../core/scan.js";
import { coloursFor } from "../report/colours.js";
import { findingLines } from "../report/listing.js";
import { visible } from "../report/visible.js";
import type { Store } from "../store/store.js";
import { bankedWithId } from "../triage/bank.js";

const MAX_CHOICES = 10;

/** The finding, or the break of a scan, whose id starts with what the user typed. */
export function storedWithId(store: Store, idPrefix: string): Finding | Break {
  const exact = store.finding(idPrefix);
  const own = exact ? [exact] : idPrefix ? store.findings({ idPrefix }) : [];
  const breaks = own.length === 0 && idPrefix ? store.breaks(idPrefix) : [];
  const isMissing = idPrefix && own.length + breaks.length === 0;
  const findings = isMissing ? bankedWithId(idPrefix) : own;
  const [first, ...others] = [...findings, ...breaks];
  if (!first) {
    const remedy =
      store.runs.latest(1).length > 0
        ? "`fixhunt findings --all` lists the ids."
        : "Nothing is stored yet: run `fixhunt hunt <rule>` first.";
    throw new SetupError(`No finding has the id "${visible(idPrefix)}". ${remedy}`);
  }
  // A finding from the bank is stored once it is asked for, so that it has a sheet and can take advice.
  if (others.length === 0 && isMissing) store.saveFinding(first as Finding);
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
