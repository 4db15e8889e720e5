// The limits in docs/limits.md that no other test reaches.
import { truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { positiveNumber, wholeNumber } from "../src/cli/usage/arguments.js";
import { UserSeeds } from "../src/generate/user-seeds.js";
import { Language } from "../src/language/language.js";
import { loadProjectSpec } from "../src/language/project.js";
import { loadSpecs } from "../src/linter/specs.js";
import { readConfig } from "../src/scan/config.js";
import { Repository } from "../src/scan/repository.js";
import { fixableSources } from "../src/scan/sources.js";
import { taskFrom } from "../src/server/requests.js";
import { readJson } from "../src/triage/exported.js";
import { scratchFolder } from "./report/scratch.js";
import { fileWith } from "./support/cli.js";
import { projectWith } from "./support/projects.js";
import { host } from "./support/subjects.js";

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
  [Buffer.from("exclude: é.py", "latin1"), "not UTF-8"],
  [`rules: ${"[".repeat(30_000)}`, "not valid YAML"],
  [`exclude: ${"a".repeat(201)}`, "1 to 200 characters"],
])("settings are refused: %#", async (text, message) => {
  const repository = await repositoryWith({ "fixhunt.yaml": text });
  expect(() => readConfig(repository)).toThrow(message);
});

test("a scan leaves a source of over 1 MiB unfixed", async () => {
  const repository = await repositoryWith({ "a.py": "\n".repeat(2 ** 20), "b.py": "\n".repeat(2 ** 20 + 1) });
  expect(fixableSources(repository, loadProjectSpec("python"), []).passedOver).toEqual(["b.py"]);
});

test("--seeds reads 5,000 files of a folder, and says so", async () => {
  const root = projectWith(Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`${at}.py`, ""])));
  const notes: string[] = [];
  const seeds = new UserSeeds([root], await Language.load("python"), (text) => notes.push(text));
  expect(seeds.for({ id: "UP018", name: "" })).toHaveLength(5000);
  expect(notes).toEqual([expect.stringContaining("5000 of 5001")]);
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
