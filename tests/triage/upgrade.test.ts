import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { openStore, withStore } from "../../src/jobs/store.js";
import { Store } from "../../src/store/store.js";
import { bankedWithId } from "../../src/triage/bank.js";
import { upgradeStore } from "../../src/triage/upgrade.js";
import { freshHome } from "../report/scratch.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
import { restore } from "../support/old-stores.js";
import { serving } from "../support/server.js";

// Version 0.1.0 made it. Its server set three statuses, and its last sweep was interrupted.
const STORE = "format-3-statuses.sql";
/** The checks of runs 2 and 5 showed two bugs, and both got this id. The first was kept. */
const DISMISSED = "22c446acae";
const REPORTED = "ef5f1efdd7";
/** In the bank alone. */
const BANKED = "38d07d6fe9";

/** Stores an old finding again under another id, with advice of its own. */
const twinOf = (id: string, changes = "") => `
  INSERT INTO findings SELECT 'twin', tool, tool_version, rule, rank, group_id, 0, 0,
    json_set(body, '$.id', 'twin', '$.advisory', json('{"draft": {"text": "Why.", "model": "m"}}') ${changes}), 0
  FROM findings WHERE id = '${id}';`;

const programOf = (events, check: number) =>
  events.filter(({ finding }) => finding?.id === DISMISSED)[check].finding.program;

test("old findings of one bug are listed once, and each keeps its id and advice", async () => {
  restore(STORE, twinOf(REPORTED, ", '$.source', 'user'"));
  await withStore((store) => {
    const [listed, ...others] = store.findings().filter(({ formerIds }) => formerIds.includes("twin"));
    expect([listed.formerIds, listed.source, others]).toEqual([expect.arrayContaining([REPORTED]), "pool", []]);
    expect(store.finding("twin")).toMatchObject({
      id: "twin",
      group: listed.group,
      advisory: { draft: { text: "Why." } },
    });

    const advice = { newest: { version: "1.0.0", hasBug: true } };
    store.saveAdvice({ type: "advised", id: REPORTED, program: listed.program, advice });
    expect([store.finding(REPORTED), store.finding(listed.id)]).toMatchObject([
      { advisory: advice },
      { advisory: advice },
    ]);

    const polished = { ...listed, formerIds: undefined, program: `polished = 1\n${listed.program}` };
    store.saveFinding(polished);
    expect(store.finding(listed.id)).toMatchObject({ program: polished.program, formerIds: listed.formerIds });
    expect(store.finding(REPORTED).program).toBe(listed.program);
  });
});

test("statuses move to the bugs that had them, also in the bank", async () => {
  restore(STORE);
  await withStore((store) => {
    const marked = store.findings().filter(({ status }) => status);
    expect(marked.map(({ formerIds, status }) => [formerIds, status])).toEqual(
      expect.arrayContaining([
        [[DISMISSED], { state: "dismissed" }],
        [expect.arrayContaining([REPORTED]), { state: "reported", link: "https://example.org/issues/1" }],
      ]),
    );
    expect(marked).toHaveLength(2);
    expect(store.withStatus(bankedWithId(BANKED)[0]).status).toMatchObject({ link: "https://example.org/issues/2" });
  });
});

test("a dismissal does not displace a report of the same bug", async () => {
  const dismissal = `INSERT INTO statuses VALUES ('ruff FURB129 syntax parenthesised contrived', '{"state":"dismissed"}');`;
  restore(STORE, twinOf(REPORTED, ", '$.rank', 'contrived'") + dismissal);
  expect(await withStore((store) => store.finding("twin").status)).toMatchObject({ state: "reported" });
});

test.each(["tool", "language"])("a finding whose %s is not known here opens", async (field) => {
  restore(STORE, twinOf(REPORTED, `, '$.${field}.id', 'other'`));
  expect(await fixhuntJson("show", "twin")).toMatchObject({ exitCode: 0, title: expect.stringMatching(/\w/) });
});

test("an upgrade that fails half way leaves nothing behind, and the next does it all", async () => {
  const { findings } = restore(STORE);
  const failing = Store.open((store) => {
    vi.spyOn(store.former, "endUpgrade").mockImplementation(() => {
      throw new Error("killed");
    });
    return upgradeStore(store);
  });
  await expect(failing).rejects.toThrow("killed");
  const untouched = await Store.open(async () => {});
  expect([untouched.findings().length, untouched.statuses().size]).toEqual([findings.length, 0]);
  expect(untouched.findings()).toEqual(expect.arrayContaining(findings));
  untouched.close();
  expect(await withStore((store) => store.findings().flatMap(({ formerIds }) => formerIds))).toHaveLength(
    findings.length,
  );
});

test("processes that open an old store at once all list the same, with sheets", async () => {
  const { findings } = restore(STORE);
  const [first, ...others] = await Promise.all([1, 2, 3, 4].map(() => fixhuntJson("findings", "--all")));
  expect(others).toEqual([first, first, first]);
  expect(first.findings.flatMap(({ formerIds }) => formerIds)).toHaveLength(findings.length);
  expect(first.findings.filter(({ sheet }) => !existsSync(sheet))).toEqual([]);
});

test("neither a new store nor an upgraded one asks for an upgrade", async () => {
  const upgrade = vi.fn();
  freshHome();
  (await Store.open(upgrade)).close();
  restore(STORE);
  (await openStore()).close();
  (await Store.open(upgrade)).close();
  expect(upgrade).not.toHaveBeenCalled();
});

test("old ids resolve on the command line", async () => {
  const old = restore(STORE).findings.find(({ id }) => id === REPORTED);
  expect(await fixhuntJson("show", "EF5F1")).toMatchObject({ id: REPORTED, program: old.program });
  expect(await fixhuntJson("show", BANKED.slice(0, 7))).toMatchObject({ exitCode: 0, rule: "E203" });
  expect((await fixhunt("report", "ef5f1")).stdout).toContain("readlines");
  expect((await fixhuntJson("replay", "ef5f1")).replays).toMatchObject([{ id: REPORTED, state: "reproduces" }]);
});

test("old ids and groups resolve in the API and in pages", async () => {
  const old = restore(STORE).findings.find(({ id }) => id === REPORTED);
  const { api, url } = await serving();
  for (const id of [REPORTED, BANKED])
    expect((await api("GET", `/api/findings/${id}`)).body.status.state).toBe("reported");
  const { groups } = (await api("GET", `/api/findings?group=${old.group}`)).body;
  expect(groups).toMatchObject([{ findings: [{ formerIds: expect.arrayContaining([REPORTED]) }] }]);
  for (const run of [1, 2, 3, 4, 7]) expect((await api("GET", `/api/runs/${run}`)).status).toBe(200);
  const paths = [`/findings/${REPORTED}`, `/findings/${BANKED}`, "/runs/1", `/runs/5/findings/${DISMISSED}`];
  for (const path of paths) expect((await fetch(url + path)).status, path).toBe(200);
  await api("PUT", `/api/findings/${REPORTED}/status`, { state: "new" });
  expect((await api("GET", `/api/findings/${groups[0].findings[0].id}`)).body.status).toBeUndefined();
});

test("an old dismissal holds for its bug once that is polished, and not for another that had its id", async () => {
  const { events } = restore(STORE);
  const statusOf = async (program: string) =>
    (await fixhuntJson("check", "FURB129", fileWith("a.py", program), "--tool", "ruff@0.16.9")).findings[0].status;
  expect(await statusOf(programOf(events, 0))).toEqual({ state: "dismissed" });
  expect(await statusOf(programOf(events, 1))).toBeUndefined();
});

test("a sweep that the old release began is resumed, under the new ids", async () => {
  const { findings: old } = restore(STORE);
  const rules = "FURB110,FURB129,PIE808,UP018,UP025,UP032,SIM103";
  const flags = ["--rules", rules, "--seed", "2", "--programs", "800", "--no-newest", "--json"];
  const { stdout, stderr } = await fixhunt("sweep", "ruff@0.16.9", ...flags);
  expect(stderr).toContain("Resuming after");
  const { findings } = JSON.parse(stdout);
  expect(findings.filter(({ id, title }) => !title || old.some((it) => it.id === id))).toEqual([]);
});

test("`replay` reads what the old release printed with --json", async () => {
  freshHome();
  const { replays } = await fixhuntJson("replay", "tests/data/exports/hunt.json", "tests/data/exports/check.json");
  expect(replays.map(({ id, state }) => `${id} ${state}`).sort()).toEqual([
    `${DISMISSED} reproduces`,
    `${REPORTED} reproduces`,
  ]);
});
