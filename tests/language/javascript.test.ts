import { describe, expect, test } from "vitest";
import { reduce } from "../../src/reduce/reduce.js";
import { subjectFor } from "../support/subjects.js";

const { language, runner } = await subjectFor("complexity/useArrowFunction", "biome");
const program = (text, extension = "mjs") => ({ text, extension });
const alone = async (...programs) =>
  (await runner.runBatch(programs.map((original) => ({ original, fixed: null })))).map(([run]) => run);

describe("the harness sees what a plain run sees", async () => {
  const cases = [
    ["mjs", 'console.log("é %d", 1, [-0, , 1n], new Map([[{}, class A {}]]), this, typeof require)'],
    ["mjs", 'console.log(1); try { process.exit(3); } catch { console.log("caught"); }'],
    ["mjs", 'throw new TypeError("a", { cause: new RangeError("b") })'],
    ["mjs", 'Promise.reject(new RangeError("a")); setTimeout(() => console.log("late"), 20)'],
    ["mjs", "console.log(await new Promise((resolve) => setTimeout(resolve, 5, 1))); await new Promise(() => {})"],
    ["mjs", 'await null; throw new SyntaxError("a")'],
    ["mjs", 'import { one } from "data:text/javascript,export const one = 1"; console.log(one)'],
    ["mjs", 'import { writeFile } from "node:fs/promises"; await writeFile("f", "é"); console.log("written")'],
    ["mjs", 'const { sep } = await import("node:path"); console.log(sep)'],
    ["mjs", "console.log(Buffer.from([1]) instanceof Uint8Array, structuredClone([1]) instanceof Array)"],
    ["cjs", "var a = 1; b = 2; console.log(this === module.exports, globalThis.a, globalThis.b, 010); return; c"],
    [
      "cjs",
      "const { log } = console; setTimeout(log, 40, 4); setTimeout(log, 1, 3); queueMicrotask(() => log(2)); process.nextTick(log, 1)",
    ],
    ["js", "console.log(typeof require)"],
    ["js", "console.log(typeof require); export {}"],
    ["ts", "enum E { A = 2 } namespace N { export class C { constructor(public e: E) {} } } console.log(new N.C(E.A))"],
  ];
  const screened = await alone(...cases.map(([extension, text]) => program(text, extension)));

  test.each(cases.map((each, index) => [...each, index]))("%s: %s", async (extension, text, index) => {
    const plain = await runner.run(program(text, extension), 0, 10);
    expect({ ...screened[index], stderr: "" }).toEqual({ ...plain, stderr: "" });
  });
});

test.each([
  ["mjs", "with ({}) {}"],
  ["cjs", "export {};"],
  ["js", "export {}; let a; let a;"],
  ["ts", "let a: = 1;"],
])("both refuse what is not valid in .%s: %s", async (extension, text) => {
  expect(await alone(program(text, extension))).toEqual([null]);
  expect(await runner.compile(program(text, extension))).not.toBeNull();
});

test("a program that never ends costs only its own slot", async () => {
  const endless = [
    "for (;;) {}",
    "for (;;) await null;",
    "setTimeout(() => { for (;;) {} });",
    "setInterval(() => {}, 1000);",
    'for (;;) console.log("a".repeat(1000));',
  ];
  const runs = await alone(...endless.flatMap((text) => [program(text), program('console.log("fine");')]));
  expect(runs.map(({ status, stdout }) => status || stdout)).toEqual(endless.flatMap(() => ["hang", "fine\n"]));
});

test("one program's traces do not reach the next", async () => {
  const imports = 'import fs from "node:fs";\n';
  const [, second] = await alone(
    program(`${imports}Array.prototype.left = globalThis.left = process.env.left = fs.left = 1; fs.mkdirSync("d");`),
    program(`${imports}console.log([].left ?? globalThis.left ?? process.env.left ?? fs.left, fs.existsSync("d"));`),
  );
  expect(second.stdout).toBe("undefined false\n");
});

test.each([
  ["items.map((item) => item * 2);", "[ 6, 2, 4 ]\n"],
  ["function double(x) {\n  return x * 2;\n}", "6\n"],
  ["const double = (x) => x * 2;", "6\n"],
  ["if (ready) {\n  return user.address.city;\n}", "1\n"],
  ["class A {\n  static half(x) {\n    return x / 2;\n  }\n}", "A {}\n1.5\n"],
  ['import main, { part } from "package";\nconst sum = main() + part();', "0\n"],
  ['"use client";\n(x) => x;\n1 + 1;', "2\n"],
  ["total = 2;\nif (total) {}", "block 1\n2\n"],
])("a fragment is made to run and print: %j", async (fragment, stdout) => {
  const [best] = await alone(program(language.module.complete(program(fragment), language)[0]));
  expect(best).toMatchObject({ status: 0, stdout });
});

test("reduction takes code out of a function, and leaves it tidy", async () => {
  const text = "function main() {\n  let total = 1;\n  total *= 7;\n  console.log(total);\n}\nmain();\n";
  const stillFails = async (programs) =>
    (await alone(...programs)).map((run, index) => run?.stdout === "7\n" && programs[index].text.includes("total *="));
  const reduced = await reduce(language, program(text), {
    stillFails,
    isIllTyped: async (all) => all.map(() => false),
  });
  expect(reduced.text).toMatch(/^let total = 1;\n\S/);
});
