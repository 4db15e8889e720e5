import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { withStore } from "../../src/jobs/store.js";
import { renderSheet } from "../../src/report/sheet.js";
import { idOf } from "../../src/triage/finding.js";
import { OLD_STORES, restore } from "../support/old-stores.js";

const text = expect.stringMatching(/\w/);

/** All but its identity is as it was written. */
const upgraded = (old) => ({
  ...old,
  mechanism: text,
  group: text,
  rank: text,
  reason: text,
  title: text,
  summary: text,
});

test.each(readdirSync(OLD_STORES))("the store of %s opens whole", async (name) => {
  const { findings, events, breaks, scan } = restore(name);
  await withStore((store) => {
    const runs = store.runs.latest(9).reverse();
    expect(runs.slice(0, 4)).toMatchObject([
      { command: "hunt", tool: "ruff@0.16.9", subject: "FURB129", state: "done", isPrivate: false },
      { command: "check", isPrivate: true },
      { command: "sweep", isPrivate: false },
      { command: "scan", isPrivate: true },
    ]);
    expect(runs.flatMap(({ id }) => store.runs.events(id))).toEqual(
      events.map((event) => (event.finding ? { ...event, finding: upgraded(event.finding) } : event)),
    );
    for (const old of findings) expect({ ...store.finding(old.id), status: undefined }).toEqual(upgraded(old));
    const listed = store.findings();
    expect(listed.map(({ id }) => id)).toEqual(listed.map(idOf));
    expect(listed.flatMap(({ formerIds }) => formerIds).sort()).toEqual(findings.map(({ id }) => id).sort());
    expect(store.findingsAfter(-1)).toHaveLength(listed.length);
    expect([store.breaks(""), store.lastScan({ repository: scan.repository })]).toEqual([breaks, scan]);
    expect(findings.length).toBeGreaterThan(1);
    for (const finding of store.findings()) expect(renderSheet(finding, "0")).toContain(finding.id);
  });
});

// From format 3 on, the hunt had a model, and a served job and a status followed.
test("the store of format 3 keeps its job, status, calls and seeds, and takes sessions", async () => {
  restore("format-3.sql");
  await withStore((store) => {
    expect(store.runs.get(5)).toMatchObject({ command: "check", isJob: true, state: "done" });
    expect(store.jobs.inState("done").map(({ task }) => JSON.parse(task))).toMatchObject([{ rule: "UP018" }]);
    expect(store.findings().filter(({ status }) => status)).toMatchObject([
      { rule: "FURB129", status: { state: "reported", link: "https://example.org/issues/1" } },
    ]);
    expect(store.ledger.calls(0)).toHaveLength(10);
    expect(store.ledger.usd(0)).toBeGreaterThan(0);
    expect(store.seeds.byRule("ruff").get("FURB129")).toHaveLength(2);
    store.sessions.begin("new", "ann", Date.now() + 60_000);
    expect(store.sessions.ownerOf("new")).toBe("ann");
  });
});
