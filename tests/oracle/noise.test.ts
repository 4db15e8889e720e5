import { expect, test } from "vitest";
import { confirm } from "../../src/oracle/confirm.js";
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
