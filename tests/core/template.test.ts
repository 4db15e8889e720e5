import { expect, test } from "vitest";
import { fill, fillArgv } from "../../src/core/template.js";

test("a list spreads into arguments, and a value stays one argument", () => {
  const variables = { files: ["a b.py", "c.py"], none: [], rule: "x; rm {files}" };
  expect(fillArgv(["--select={rule}", "{none}", "{files}"], variables)).toEqual([
    "--select=x; rm {files}",
    "a b.py",
    "c.py",
  ]);
});

test("braces around anything but a variable stay", () => {
  expect(fill('{"rules": {"{rule}": {constructor}}}', { rule: "eqeqeq" })).toBe('{"rules": {"eqeqeq": {constructor}}}');
});
