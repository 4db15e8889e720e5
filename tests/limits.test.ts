// The limits in docs/limits.md that no other test reaches.
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { positiveNumber, wholeNumber } from "../src/cli/usage/arguments.js";
import { writePrograms } from "../src/generate/author.js";
import { UserSeeds } from "../src/generate/user-seeds.js";
import { findSeeds } from "../src/hunt/seeding.js";
import { openServices } from "../src/jobs/services.js";
import { withStore } from "../src/jobs/store.js";
import { hunksOf } from "../src/language/hunks.js";
import { loadProjectSpec } from "../src/language/project.js";
import { slice } from "../src/language/slice.js";
import { deathIn } from "../src/linter/results.js";
import { loadSpecs } from "../src/linter/specs.js";
import { readConfig } from "../src/scan/project/config.js";
import { Repository } from "../src/scan/project/repository.js";
import { fixableSources } from "../src/scan/project/sources.js";
import { taskFrom } from "../src/server/requests.js";
import { readJson } from "../src/triage/exported.js";
import { scratchFolder } from "./report/scratch.js";
import { fileWith } from "./support/cli.js";
import { projectWith } from "./support/projects.js";
import { withServices } from "./support/services.js";
import { host, subjectFor } from "./support/subjects.js";

const subject = await subjectFor("UP018", "ruff");
const { language } = subject;
const py = (text) => ({ text, extension: "py" });
const numbered = (length, of) => Array.from({ length }, (_, at) => of(at));
const repositoryWith = (files) => Repository.open(projectWith(files), undefined, scratchFolder(), host);

test.each([
  ["a spec", 2 ** 20, (path) => loadSpecs([path])],
  ["a baseline", 2 ** 26, readJson],
])("%s may have %i bytes", (_, limit, read) => {
  const path = fileWith("big.json", "");
  truncateSync(path, limit + 1);
  expect(() => read(path)).toThrow(`the limit is ${limit}`);
});

test.each([
  ["fixhunt.yaml", "# old Mac\runsafe: true\r"],
  ["Fixhunt.YML", "\uFEFFunsafe: true\r\n"],
  ["fixhunt.yaml", "unsafe: true\n".padEnd(2 ** 16, "#")],
])("settings are read from a %s: %#", async (name, text) => {
  expect(readConfig(await repositoryWith({ [name]: text }))).toMatchObject({ unsafe: true });
});

test.each([
  ["#".repeat(2 ** 16 + 1), "the limit is 65536"],
  ["#".repeat(2 ** 24 + 1), "the limit is 65536"],
  [Buffer.from("exclude: é.py", "latin1"), "not UTF-8"],
  [`rules: ${"[".repeat(30_000)}`, "not valid YAML"],
  [`exclude: ${"a".repeat(201)}`, "1 to 200 characters"],
])("settings are refused: %#", async (text, message) => {
  const repository = await repositoryWith({ "fixhunt.yaml": text });
  expect(() => readConfig(repository)).toThrow(message);
});

test("a scan leaves a source of over 1 MiB unfixed", async () => {
  const repository = await repositoryWith({ "a.py": "\n".repeat(2 ** 20), "b.py": "\n".repeat(2 ** 20 + 1) });
  expect(fixableSources(repository, loadProjectSpec("python"), []).passedOver).toEqual(
    new Map([["b.py", "over 1 MiB"]]),
  );
});

test("a manifest of over 16 MiB is not read", async () => {
  const repository = await repositoryWith({ "a.toml": "", "b.toml": "" });
  truncateSync(join(repository.root, "a.toml"), 2 ** 24);
  truncateSync(join(repository.root, "b.toml"), 2 ** 24 + 1);
  expect([...repository.near("*.toml")].map(({ path }) => path)).toEqual(["a.toml"]);
});

test("--seeds reads 5,000 files of a folder, and says so", () => {
  const root = projectWith(Object.fromEntries(numbered(5001, (at) => [`UP018/${at}.py`, ""])));
  const notes: string[] = [];
  const seeds = new UserSeeds([root], language, (text) => notes.push(text));
  for (const id of ["UP018", "E711"]) expect(seeds.for({ id, name: "" })).toHaveLength(5000);
  expect(notes).toEqual([/^Many.*5000 of 5001/, /^No.*5000 of 5001/].map((note) => expect.stringMatching(note)));
});

test("fragments come from a file's first 3,000 statements, and have up to 1,500 characters", () => {
  const statements = numbered(3001, (at) => `print(${at})\n`);
  expect(slice(language, py(statements.join("")))).toEqual(statements.slice(0, 3000).map(py));
  const [fits, tooLong] = [1500, 1501].map((length) => `a${length} = '${"x".repeat(length - 11)}'\n`);
  expect(slice(language, py(`${fits}${tooLong}print(a1501)\n`))).toEqual([py(fits)]);
});

test("a rule gets the 100 shortest fragments", async () => {
  const statements = numbered(101, (at) => `print(int(1)${", []".repeat(at)})\n`);
  const { tried } = await findSeeds(subject, async (programs) => programs.map(() => ({ verdict: "invalid" })), {
    userFiles: [py(statements.toReversed().join(""))],
  });
  const fragments = new Set(tried.filter(({ source }) => source === "user").map(({ fragment }) => fragment.text));
  expect([...fragments]).toEqual(statements.slice(0, 100));
});

test("a change of over 4,000 tokens is one edit of the whole program", () => {
  const added = (count) => hunksOf(language, "a", `a${",".repeat(count)}`)[0].start;
  expect([added(4000), added(4001)]).toEqual([1, 0]);
});

test("a linter that prints too much has crashed, and the finding keeps 1 MiB of it", () => {
  const flood = { status: 0, truncated: true, stdout: Buffer.alloc(2 ** 21, "y"), stderr: Buffer.alloc(0) };
  const { complaint } = deathIn(flood);
  expect([complaint.split("\n")[0], complaint.length]).toEqual(["The linter printed over 64 MiB.", 2 ** 20]);
});

test("a model's program may have 3,000 characters", async () => {
  const programs = [3000, 3001].map((length) => ({ hazard: `${length}`, code: "#".repeat(length) }));
  await withServices(() => ({ hazards: [], programs }));
  const { models } = await openServices({ search: false }, { signal: host.signal, emit() {} });
  const { attempts } = await writePrograms(models, subject, { seeds: [], lessons: [] });
  expect(attempts.map(({ hazard }) => hazard)).toEqual(["3000"]);
});

test("a rule starts from the newest 100 of a model's programs", async () => {
  const programs = numbered(101, (at) => py(`${at}`));
  await withStore((store) => {
    store.exclusively(() => store.seeds.keep("ruff", "UP018", programs));
    expect(store.seeds.byRule("ruff").get("UP018")).toEqual(programs.slice(1).reverse());
  });
});

test.each([
  ["check", "program", 100_000, (size) => "x".repeat(size)],
  ["check", "options", 2000, (size) => "x".repeat(size)],
  ["hunt", "time", 3600, (size) => size],
  ["sweep", "rules", 200, (size) => Array(size).fill("A")],
])("a served %s takes a %s of up to %i", (command, field, limit, of) => {
  const base = { check: { rule: "A", program: "x" }, hunt: { rule: "A" }, sweep: { tool: "ruff" } }[command];
  const ask = (size) => taskFrom({ command, ...base, [field]: of(size) }, {});
  expect(ask(limit).task[field]).toEqual(of(limit));
  expect(() => ask(limit + 1)).toThrow(`field "${field}"`);
});

test.each([
  [1_000_000, positiveNumber],
  [2 ** 31 - 1, wholeNumber(0)],
])("a number on the command line may be %i", (limit, parse) => {
  expect(parse(`${limit}`)).toBe(limit);
  expect(() => parse(`${limit + 1}`)).toThrow(`${limit}`);
});
