import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { renderSheet } from "../../src/report/sheet.js";
import { withStore } from "../../src/store/store.js";
import { freshHome } from "../report/scratch.js";

// Each is the dump of a store in which a release ran a hunt, a check, a sweep and a scan.
const folder = packagePath("tests", "data", "stores");

function restored(name: string) {
  const old = new Database(join(freshHome(), "fixhunt.db"));
  old.exec(`PRAGMA foreign_keys = OFF; ${readFileSync(join(folder, name), "utf8")}`);
  return old;
}

test.each(readdirSync(folder))("the store of %s opens whole", async (name) => {
  const old = restored(name);
  const bodies = (table: string) =>
    old
      .prepare(`SELECT body FROM ${table}`)
      .all()
      .map(({ body }) => JSON.parse(body));
  const [findings, events, breaks, [scan]] = ["findings", "events", "breaks", "scans"].map(bodies);
  old.close();

  await withStore((store) => {
    const runs = store.runs.latest(9).reverse();
    expect(runs.slice(0, 4)).toMatchObject([
      { command: "hunt", tool: "ruff@0.16.9", subject: "FURB129", state: "done", isPrivate: false },
      { command: "check", isPrivate: true },
      { command: "sweep", isPrivate: false },
      { command: "scan", isPrivate: true },
    ]);
    expect(runs.flatMap(({ id }) => store.runs.events(id))).toEqual(events);
    expect(store.findingsAfter(-1).map(({ finding }) => finding)).toEqual(expect.arrayContaining(findings));
    expect([store.breaks(""), store.lastScan({ repository: scan.repository })]).toEqual([breaks, scan]);
    expect(findings.length).toBeGreaterThan(1);
    for (const finding of store.findings()) expect(renderSheet(finding, "0")).toContain(finding.id);
  });
});

// From format 3 on, the hunt had a model, and a served job and a status followed.
test("the store of format 3 keeps its job, status, calls and seeds, and takes sessions", async () => {
  restored("format-3.sql").close();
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
