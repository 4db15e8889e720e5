import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Database from "libsql";
import { expect, test, vi } from "vitest";
import { SetupError } from "../../src/core/errors.js";
import { fits } from "../../src/core/filter.js";
import type { Finding } from "../../src/core/finding.js";
import { openStore, withStore } from "../../src/jobs/store.js";
import { runRecorder } from "../../src/store/recorder.js";
import { found, sample, started, stats } from "../report/samples.js";
import { freshHome } from "../report/scratch.js";

async function saved(...versions: Partial<Finding>[]): Promise<Finding[]> {
  freshHome();
  for (const fields of versions) await withStore((store) => store.saveFinding(sample(fields)));
  return withStore((store) => store.findings());
}

test("a finding comes back whole", async () => {
  const fields = { program: "\0\r\ud800😀'" };
  expect(await saved(fields)).toEqual([sample(fields)]);
});

test("a finding of several rules and files comes back whole, and is found by each rule", async () => {
  const fields = { rule: "A1", rules: ["A1", "B2"], files: { "a/b.py": "x\n" }, fixedFiles: { "a/b.py": "y\n" } };
  expect(await saved(fields, fields)).toEqual([sample(fields)]);
  const byRule = await withStore((store) => ["a1", "b2", "B"].map((rule) => store.findings({ rule }).length));
  expect(byRule).toEqual([1, 1, 0]);
});

test("finding a cause again keeps one row, with the shorter program", async () => {
  const kept = await saved({ program: "medium" }, { program: "tiny" }, { program: "much longer" });
  expect(kept).toMatchObject([{ program: "tiny" }]);
});

test("a shorter program does not replace a stronger case", async () => {
  const kept = await saved(
    { program: "safe" },
    { program: "a", labelledSafe: false },
    { program: "b", rank: "contrived" },
  );
  expect(kept).toMatchObject([{ program: "safe" }]);
});

test("the same program takes its newest rank", async () => {
  await saved({}, { rank: "intended" });
  expect(await withStore((store) => store.findings({ rank: "intended" }))).toHaveLength(1);
});

test("the store and a filter in memory choose the same findings", async () => {
  const all = await saved(
    { id: "ab12", rule: "UP032", rules: ["UP032", "FURB129"], group: "g1" },
    { id: "ab34", rule: "FURB129", group: "g1", rank: "contrived" },
    { id: "cd56", rule: "FURB129", group: "g2", tool: { id: "ruff", version: "0.9.6" } },
    { id: "ef78", rule: "no-var", group: "g3", tool: { id: "eslint", version: "9.0.0" } },
  );
  const anyOf = (...values: string[]) => fc.constantFrom(undefined, undefined, undefined, "", ...values);
  const filters = fc.record({
    id: anyOf("AB12", "ab"),
    idPrefix: anyOf("A", "ab3", "cd56", "x"),
    tool: anyOf("Ruff", "eslint"),
    toolVersion: anyOf("0.9.6", "0.9"),
    rule: anyOf("furb129", "NO-VAR"),
    rank: anyOf("Likely", "contrived"),
    group: anyOf("G1", "g3"),
  });
  await withStore((store) => {
    const agree = (filter) => void expect(store.findings(filter)).toEqual(all.filter((it) => fits(it, filter)));
    fc.assert(fc.property(filters, agree), { seed: 1, numRuns: 300 });
  });
});

test("a run replays in order, with its progress thinned", async () => {
  freshHome();
  const progress = (seconds: number) => ({ type: "progress", stats: { ...stats, seconds } }) as const;
  const [first, last] = [{ type: "note", text: "installing" } as const, { type: "finished", stats } as const];
  await withStore((store) => {
    [first, started(), progress(0), progress(0.2), found(), progress(1.1), last].forEach(runRecorder(store));
    expect(store.runs.latest(9)).toMatchObject([
      { id: 1, command: "hunt", tool: "ruff@0.16.9", state: "done", finishedAt: expect.any(Number) },
    ]);
    expect(store.runs.events(1)).toEqual([first, started(), progress(0), found(), progress(1.1), last]);
  });
});

test("a newer format is refused and left alone", async () => {
  const path = join(freshHome(), "fixhunt.db");
  new Database(path).exec("PRAGMA user_version = 99");
  const bytes = readFileSync(path);
  await expect(openStore()).rejects.toThrow(/format 99.*Upgrade fixhunt/);
  expect(readFileSync(path)).toEqual(bytes);
});

test("a damaged store is named and left alone", async () => {
  const path = join(freshHome(), "fixhunt.db");
  const junk = "not a database ".repeat(100);
  writeFileSync(path, junk);
  await expect(openStore()).rejects.toThrow(`${path} is damaged`);
  expect(readFileSync(path, "utf8")).toBe(junk);
});

test("a home that cannot be written is a set-up error", async () => {
  const file = join(freshHome(), "file");
  writeFileSync(file, "");
  vi.stubEnv("FIXHUNT_HOME", join(file, "home"));
  await expect(openStore()).rejects.toThrow(SetupError);
  await expect(openStore()).rejects.toThrow("Set FIXHUNT_HOME to a writable folder");
});

test("the user's program, and advice on it, stay out of a finding that others may see", async () => {
  await saved({ program: "generated" }, { program: "mine", source: "user" });
  const advice = { grade: { rank: "likely", reason: "About mine.", model: "m" } } as const;
  const [kept] = await withStore((store) => {
    store.saveAdvice({ type: "advised", id: sample().id, program: "mine", isPrivate: true, advice });
    return store.findings();
  });
  expect([kept.program, kept.advisory?.grade]).toEqual(["generated", undefined]);
});
