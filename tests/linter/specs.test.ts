import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { loadSpecs, releaseOf, specFor } from "../../src/linter/specs.js";
import { fileWith } from "../support/cli.js";

const ruff = JSON.parse(readFileSync(packagePath("tools", "ruff.json"), "utf8"));
const load = (text) => loadSpecs([fileWith("my spec.json", text)]).find(({ id }) => id === "mine");
const mine = (changes) => JSON.stringify({ ...ruff, id: "mine", ...changes }, null, 2);

test.each([
  [{ fix: undefined }, 'field "fix" is missing'],
  [{ fix: { argv: "ruff check --fix" } }, 'field "fix.argv" must be array'],
  [{ sings: [] }, 'field "sings" is unknown'],
  [{ signs: [{ kind: "panic", pattern: "x" }] }, 'field "signs.0.kind" must be "crash" or "syntax" or "fixpoint"'],
  [{ rulePattern: "(" }, 'field "rulePattern" is not a valid regular expression'],
  [{ tracker: "https://github.com/astral-sh/ruff" }, 'field "tracker" must match pattern'],
  [{ language: "cobol" }, 'field "language" must be one of'],
  [{ extends: "nonesuch" }, 'field "extends" must be one of'],
  [{ scripts: ["gone.cjs"] }, 'field "scripts" names'],
  [{ checkout: "gone" }, 'field "checkout" names'],
  [{ oldest: "^1" }, 'field "oldest" must match pattern'],
  [{ overrides: [{ versions: "soon" }] }, 'field "overrides.0.versions" is not a semver range'],
])("an invalid spec gets the file, the field and the reason: %j", (changes, reason) => {
  expect(() => load(mine(changes))).toThrow(`my spec.json: ${reason}`);
});

test("a spec that is not JSON says so", () => {
  expect(() => load("{ id: mine }")).toThrow("my spec.json: not valid JSON");
});

test("a spec saved on Windows reads the same", () => {
  expect(load(`\uFEFF${mine({}).replaceAll("\n", "\r\n")}`)).toEqual(load(mine({})));
});

test("an override applies only to its versions", () => {
  const spec = load(mine({ overrides: [{ versions: "<0.10", statuses: [7] }] }));
  expect(specFor(spec, "0.9.6").statuses).toEqual([7]);
  expect(specFor(spec, "0.10.0").statuses).toEqual(ruff.statuses);
});

test("a spec inherits its base's commands and files, and nothing about its rules", () => {
  const plugin = { id: "mine", extends: "unicorn", version: "1.0.0", rulePattern: "^mine/", files: { a: "b" } };
  const spec = load(JSON.stringify(plugin));
  expect(Object.keys(spec.files)).toEqual(["eslint.config.cjs", "a"]);
  expect([spec.language, spec.intended, spec.overrides]).toEqual(["javascript", undefined, undefined]);
});

test("a spec without an install runs on its base's release, and one with an install on its own", () => {
  const plugin = { id: "mine", extends: "oxlint", version: "0.1.0", rulePattern: "^mine/" };
  const spec = load(JSON.stringify(plugin));
  expect(releaseOf(spec)).toEqual({ id: "oxlint", version: "1.100.0" });
  expect([spec.install.routes[0].with, spec.oldest]).toEqual([["oxlint-tsgolint@7.1.2000"], undefined]);
  expect(releaseOf(load(JSON.stringify({ ...plugin, install: ruff.install })))).toEqual({
    id: "mine",
    version: "0.1.0",
  });
});

test("each shipped linter has a tracker of its own, which a plugin does not inherit", () => {
  const trackers = loadSpecs([]).map(({ tracker }) => tracker);
  expect([...new Set(trackers)].filter(Boolean)).toEqual(trackers);
  const plugin = { id: "mine", extends: "eslint", version: "1.0.0", rulePattern: "^mine/" };
  expect(load(JSON.stringify(plugin)).tracker).toBeUndefined();
});
