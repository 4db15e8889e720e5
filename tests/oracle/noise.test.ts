import { expect, test } from "vitest";
import { confirm } from "../../src/oracle/confirm.js";
import { createScreen } from "../../src/screen/screen.js";
import { subjectFor } from "../support/subjects.js";

const ruff = (rule) => subjectFor(rule, "ruff@0.16.9", true);

test.each([
  ["const ready: boolean = 1;\nconsole.log(ready === true);\n", "Type 'number' is not assignable to type 'boolean'."],
  ['declare import type { ParsedPath } from "node:path";\n', ""],
])("a TypeScript original that tsc rejects is invalid: %j", async (text, message) => {
  expect(await confirm(await subjectFor("noVar", "biome", true), { text, extension: "ts" })).toMatchObject({
    verdict: "invalid",
    detail: expect.stringContaining(message),
  });
});

test("a Python original that ty rejects is still a finding, and has the error", async () => {
  const evidenceOf = async (text) => (await confirm(await ruff("T201"), { text, extension: "py" })).evidence;
  expect(await evidenceOf("size: int = 'a'\nprint(size)\n")).toMatchObject({
    kind: "behaviour",
    typeError: expect.stringContaining("not assignable"),
  });
  expect(await evidenceOf("print(1)\n")).not.toHaveProperty("typeError");
});

test.each([
  ["prints", "PYI044", 'from __future__ import annotations\n"Notes."; print(__doc__)\n'],
  ["raises", "PYI020", 'def load() -> "Later": ...\nclass Later: ...\n'],
  ["does not run cleanly", "PYI009", "class Node(Later):\n    pass\nclass Later: ...\n"],
])("what a stub %s is no finding", async (_, rule, text) => {
  const [subject, stub] = [await ruff(rule), { text, extension: "pyi" }];
  expect(await createScreen(subject)([stub])).toMatchObject([{ verdict: "same" }]);
  expect(await confirm(subject, stub)).toMatchObject({
    verdict: "same",
    detail: expect.stringContaining("never runs"),
  });
});

test("a stub that stops parsing is a finding, with the text that the linter took back", async () => {
  const [subject, stub] = [await subjectFor("UP025", "ruff@0.9.6"), { text: 'name = ""u"tail"\n', extension: "pyi" }];
  expect(await createScreen(subject)([stub])).toMatchObject([{ difference: { kind: "syntax" } }]);
  expect((await confirm(subject, stub)).evidence).toMatchObject({ kind: "syntax", attempted: expect.any(String) });
});
