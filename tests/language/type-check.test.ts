import { expect, test } from "vitest";
import { TypeCheck } from "../../src/language/type-check.js";
import { host, subjectFor } from "../support/subjects.js";

const python = await subjectFor("F541", "ruff");
const javascript = await subjectFor("noVar", "biome");

const passes = null;
const CASES = {
  py: [
    ["print(1)", passes],
    ["count: int = 'a'", /not assignable to `int`/],
    ["x = (", /EOF/],
    ["import absent.inner\nfrom missing import name\nprint(absent.inner.x, name)", passes],
    ["import sys\nif sys.argv:\n    y = 1\nprint(y)", passes],
    ["import datetime\ndatetime.datetime.utcnow()", passes],
    ["from typing import Union\nx: Union[int, 1] = 2", /Int literals/],
    ["import sys\nsys.modules['absent'] = object()", passes],
    ["print(unbound)", /`unbound`/],
  ],
  ts: [
    ["const ready: boolean = 1;", /^Type 'number' is not assignable to type 'boolean'\.$/],
    ["const ready = 1;", passes],
    ["let x = ;", /Expression expected/],
    ["console.log(ready);", /Cannot find name 'ready'/],
    ['import x from "absent"; import "missing"; console.log(x);', passes],
    ['import { join } from "node:path"; join(1);', /not assignable to parameter of type 'string'/],
    ["function f(a) { try { a(); } catch (error) { return error.message; } }", passes],
    ["const list = []; list.push(1); await list.toSorted();", passes],
    ["const text: string = null;", /'null' is not assignable/],
    ["declare global { var leaked: number } console.log(leaked);", passes],
    ["console.log(leaked);", /Cannot find name 'leaked'/],
    ['import * as self from "./main"; self.absent;', /typeof import\("main"\)/],
  ],
  mjs: [
    ["console.log(!new Set().length);", /'length' does not exist/],
    ['const a = 1, b = "x"; console.log(a === 2, b === "y");', passes],
    ['const a = 1; console.log(a === "1");', /no overlap/],
    ["let a = null; function f(b) { return b.c; } f(a);", passes],
    ["globalThis.leaked = 1; Array.prototype.extra = 1;", expect.toBeOneOf([null, expect.any(String)])],
    ["console.log(leaked);", /Cannot find name 'leaked'/],
    ["[].extra;", /'extra' does not exist/],
  ],
  cjs: [['const fs = require("node:fs"); module.exports = [fs, require("absent")];', passes]],
};

test.each(Object.entries(CASES))("each %s program in a batch gets its own first error", async (extension, cases) => {
  const { runner } = extension === "py" ? python : javascript;
  const errors = await runner.typeErrors(cases.map(([text]) => ({ text, extension })));
  expect(errors).toEqual(cases.map(([, error]) => (error instanceof RegExp ? expect.stringMatching(error) : error)));
});

test("only TypeScript needs its types", () => {
  expect(["ts", "mjs"].map((extension) => javascript.language.needsTypes(extension))).toEqual([true, false]);
  expect(python.language.needsTypes("py")).toBe(false);
});

/** Checks a sound Python program with another checker than the shipped one. */
function checkWith(changes, tools = python.language.spec.tools) {
  const { language, sandbox } = python;
  const spec = { ...language.spec, tools, checkers: [{ ...language.spec.checkers[0], ...changes }] };
  const check = new TypeCheck(spec, { ...host, sandbox, platform: undefined, version: "3.11.0" });
  return check.errors([{ text: "print(1)", extension: "py" }]);
}

test.each([
  ["dies", "echo 'out of memory' >&2; exit 134", /ty failed with status 134\.\nout of memory/],
  ["finds nothing even in an unsound program", "exit 0", /ty failed with status 0/],
  ["reports in another format", "echo 'something is wrong'; exit 1", /something is wrong/],
])("a checker that %s passes no program", async (_, script, message) => {
  await expect(checkWith({ argv: ["sh", "-c", script] })).rejects.toThrow(message);
});

test("a checker that cannot be installed is an error that names the cause", async () => {
  const install = { binary: "absent-checker", routes: [{ from: "system", package: "absent-checker" }] };
  await expect(checkWith({}, { ty: { version: "0.0.1", install } })).rejects.toThrow(/ty 0\.0\.1.*absent-checker/s);
});
