import { readFileSync } from "node:fs";
import { groupBy, zip } from "../core/collections.js";
import type { Finding, Status } from "../core/finding.js";
import { packagePath } from "../core/paths.js";
import { publishStored } from "../report/evidence.js";
import { keptWitness, type Store } from "../store/store.js";
import { bankedFindings, idsOf } from "./bank.js";
import { idOf } from "./finding.js";
import { formerCause, identified, type Written } from "./written.js";

/** The id of each finding in the bank of fixhunt 0.1.0, by its `formerCause`. */
const formerBank = (): Record<string, string> =>
  JSON.parse(readFileSync(packagePath("specs", "former-bank.json"), "utf8"));

/** Gives the findings of an older store their identity, and moves its statuses to their bugs. All of it or none. */
export async function upgradeStore(store: Store): Promise<void> {
  const { former } = store;
  // Parsing is slow, so it is done before the lock is taken.
  const written: Written[] = store.findings();
  const sightings = former.sightings();
  const findings = await identified(written);
  const sighted = await identified(sightings.map(({ event }) => event.finding));
  const statuses = former.statuses();
  const banked = bankedStatuses(statuses, written);
  const bugs = groupBy(findings, idOf);

  const isOurs = store.exclusively(() => {
    // Another process may have got here first.
    if (!former.awaitsUpgrade()) return false;
    for (const [old, finding] of zip(written, findings)) {
      const status = statuses.get(formerCause(old));
      if (finding.id !== idOf(finding)) former.supersede(finding, idOf(finding), status !== undefined);
      if (status) inheritStatus(store, finding, status);
    }
    for (const [finding, status] of banked) inheritStatus(store, finding, status);
    for (const [id, alike] of bugs) store.put(successorOf(id, alike));
    // Events keep their ids, which a run's other events and its links name.
    for (const [{ row, event }, finding] of zip(sightings, sighted))
      former.rewrite({ row, event: { ...event, finding } });
    former.endUpgrade();
    return true;
  });
  // `findings --json` names each sheet. Should this be cut short, `show` writes the one that is missing.
  if (isOurs) for (const id of bugs.keys()) publishStored(store, id);
}

/** Where two statuses meet in one bug, the first holds, except that a report's link is never lost to a dismissal. */
export function inheritStatus(store: Store, finding: Finding, status: Status): void {
  const held = store.withStatus({ ...finding, status: undefined }).status;
  if (!held || (held.state === "dismissed" && status.state === "reported")) store.setStatus(finding, status);
}

function successorOf(id: string, alike: Finding[]): Finding {
  const usersLast = alike.toSorted((a, b) => Number(a.source === "user") - Number(b.source === "user"));
  return { ...usersLast.reduce(keptWitness), id, formerIds: alike.map((it) => it.id) };
}

function bankedStatuses(statuses: Map<string, Status>, stored: Written[]): [Finding, Status][] {
  // A checked program's cause was only the shape of its edit, which a banked finding of another bug can share.
  const checked = new Set(stored.filter((it) => it.source === "user" && it.hazards.length === 0).map(formerCause));
  const [ids, bank] = [formerBank(), bankedFindings()];
  return [...statuses].flatMap(([cause, status]) => {
    const id = checked.has(cause) ? undefined : ids[cause];
    return bank.filter((it) => id && idsOf(it).includes(id)).map((finding): [Finding, Status] => [finding, status]);
  });
}
