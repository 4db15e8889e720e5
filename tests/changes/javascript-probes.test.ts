import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { parseSource } from "../../src/changes/changed-file.js";
import { noProbes } from "../../src/changes/probes.js";
import { packagePath } from "../../src/core/paths.js";
import { scratchFolder } from "../report/scratch.js";
import { EVERY_TOKEN, hitsIn, probedAt, probing, syntaxOf } from "../support/probes.js";

const workspace = await syntaxOf("javascript");
const node = await probing("javascript", "main.mjs");

/** Writes files with a probe on every token into a folder that has this project's packages. */
function probedProject(files: Record<string, string>) {
  const [folder, hits, probed] = [scratchFolder(), scratchFolder(), noProbes()];
  symlinkSync(packagePath("node_modules"), join(folder, "node_modules"));
  for (const [file, text] of Object.entries(files))
    writeFileSync(join(folder, file), probedAt(workspace, file, text, EVERY_TOKEN, hits, probed).text);
  return { folder, hits, run: (...args: string[]) => execaSync(process.execPath, args, { cwd: folder }).stdout };
}

const COMMONJS = `#!/usr/bin/env node
// A comment above the directive
'use strict'
const o = { n: 1, get() { return this.n }, 'k'() { return 2 } }
const tag = (parts) => parts.raw[0]
const named = function* () {}
const inParens = (() => {})
let a = 1, b
;[a, o.m] = [2, 3]
;({ x: o.x, ...o.rest } = { x: 4 })
for (o.i of [5]) b = o.i
if (a) b++
else if (b) b--
else b = 0
'ab'.split('').forEach((c) => { b += c })
outer: for (;;) { do break outer; while (a) }
switch (a) { case 2: a++
  default: a++ }
class A { static 'q' = 1; #p = 2; has(v) { return #p in v } }
delete (o.m)
function isStrict() { return this === undefined }
console.log((o.get)(), o.k(), tag\`\\n\`, named.name, inParens.name, typeof missing, o.m, o.x, a, b, A.q, isStrict(), o.z?.y.x)
module.exports = { a, other: b }
`;
const MODULE = `import * as path from "node:path"
export * from "node:os"
export * as url from "node:url"
export { sep as slash } from "node:path"
export default async function main(n = 1) { return await n }
console.log(path.sep, await main(), typeof import.meta.url)
`;
const TYPESCRIPT = `import type { Stats } from "node:fs";
declare const missing: number;
declare module "x" { const y: 1; }
enum E { A = 1, "B" = A + 1 }
namespace N.M { export const z = 3; }
interface I { "k": 1; [key: string]: number }
type T = typeof E | \`a\${1}\`;
export function f(a: string): string;
export function f(a: number): number;
export function f(a: unknown): unknown { return a; }
const is = (v: unknown): v is Stats => !v;
class C<U = 1> { constructor(private n = <number>2) {} m(): asserts this {} get v() { return this.n!; } }
console.log(E.B, N.M.z, f(1), is(0), new C<2>().v, [1] as const satisfies readonly number[]);
`;
const JSX = `/** @jsx h */
const h = (tag, props, ...children) => [tag, props, children];
const ui = { Box: "box" };
console.log(JSON.stringify(<ui.Box a="x" b={1 + 1} {...{ c: 3 }}>it's {true && <i />}</ui.Box>));
`;

test.each([
  ["a.cjs", COMMONJS, "1 2 \\n named inParens undefined undefined 4 4 6ab 1 true undefined"],
  ["crlf.cjs", '/* c */\r\n"use strict";\r\nconsole.log((function () { return !this; })());\r\n', "true"],
  ["a.mjs", MODULE, "/ 1 string"],
  ["imports.mjs", 'import "node:os" // no line end', ""],
  ["a.ts", TYPESCRIPT, "2 3 1 true 2 [ 1 ]"],
  ["a.jsx", JSX, `["box",{"a":"x","b":2,"c":3},["it's ",["i",null,[]]]]`],
])("a probe on every token leaves %s working", (file, text, printed) => {
  const { folder, hits, run } = probedProject({ [file]: text });
  const entry = text === COMMONJS ? 'import { a, other } from "./a.cjs";' : `import "./${file}";`;
  writeFileSync(join(folder, "entry.mjs"), entry);
  expect(run(...(/\.(ts|jsx)$/.test(file) ? ["--import", "tsx"] : []), "entry.mjs")).toBe(printed);
  expect(hitsIn(hits).size).toBeGreaterThan(0);
});

test("a probe fires only when its own piece of code runs", async () => {
  const text = `Object.assign(globalThis, { ["y" + "es"]: () => 1, ["n" + "o"]: () => 0 });
    yes() || no();
    true ? yes() : no();
    if (false) no();
    else yes();
    function called(yes1, given = no) { return 1; }
    function empty(yes2) {}
    function uncalled(no1) { return 1; }
    const short = (no2) => 1;
    class A { field = no(); static shared = yes(); method(no3) {} }
    null?.method(no);
    null?.[no()];
    for (const a of []) no();
    for (; false; no()) {}
    try { yes(); } catch (no4) {}
    switch (1) { case 1: yes(); break; case no(): no(); }
    let set = 1;
    set ??= no();
    called(1, 2); empty();`;
  expect(await node.mislabelled(text)).toEqual([]);
});

test("a branch without braces is judged by itself, also with the next statement right behind it", async () => {
  const { labels } = await node.run("for(const a of [1]){if(!a)continue;if(a)break;}", /continue|if\(a\)|break/g);
  expect(labels).toEqual([false, true, true]);
});

test.each([
  ["an import above a function", 'let a;\nimport "node:os";\nfunction f() {}\n', "let a;\nfunction f() {}\n", []],
  ["a statement within a line", "function f() { f; return; }\n", "function f() { f; }\n", [1]],
  ["a field of a class with no instance", "class A {\n  a = 1;\n  b = 2;\n}\n", "class A {\n  a = 1;\n}\n", null],
])("the removal of %s is not judged by what follows it", async (_, original, fixed, missed) => {
  expect(await node.reach(original, fixed)).toMatchObject(missed ? { missed, unmeasured: [] } : { ran: 0 });
});

test.each([
  ["a branch count as run with its `if`", "if (!1) print();\n", "if (!1) {print();}\n", []],
  ["the body of a function count only when it is called", "const f = () => f();\n", "const f = () => {f()};\n", [1]],
])("new braces around %s", async (_, original, fixed, missed) => {
  expect(await node.reach(original, fixed)).toMatchObject({ changes: 1, missed, unmeasured: [] });
});

test("a class whose every line is indented anew is measured", async () => {
  const original = `class Job {
  name = "job";
  constructor(input = "") {
    if (!input) {
      throw new TypeError("bad " + input);
    }
  }
}
new Job("a");
`;
  const fixed = original
    .replace(/^ +/gm, "$&$&")
    .replace('"bad " + input', `\`bad \${input}\``)
    .replace("{\n", "{\n\n");
  expect(await node.reach(original, fixed)).toEqual({ changes: 1, ran: 0, missed: [5], unmeasured: [] });
  expect(await node.printed(original, `${fixed}console.log(1);\n`)).toBe("1\n");
});

test("probes leave Vitest's hoisted mocks, its config and a function sent as text working", () => {
  const { run, hits } = probedProject({
    "vitest.config.mjs": 'export default { cacheDir: "cache", test: { include: ["a.test.ts"] } };\n',
    "dep.ts": "export const value = () => 1;\n",
    "a.test.ts": `import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";
import { value } from "./dep";
const held = vi.hoisted(() => ({ n: 2 }));
vi.mock(import("./dep"), () => { return { value: () => held.n }; });
vi.mock("node:fs", () => ({}));
test("mocked", () => {
  expect(value()).toBe(2);
  expect(runInNewContext("(" + function () { return 1 + 2; } + ")()")).toBe(3);
});
`,
  });
  expect(run("node_modules/vitest/vitest.mjs", "run", "--no-color")).toMatch(/Tests +1 passed/);
  expect(hitsIn(hits).size).toBeGreaterThan(20);
});

test("a factory of jest.mock gains no outer name that Jest refuses, and its constants stay plain", () => {
  const source = 'const size = [1 + 2];\njest.mock("./a", () => ({ size }));\n';
  const { text } = probedAt(workspace, "a.test.js", source, EVERY_TOKEN, "/hits");
  expect(text).toContain("const size = [1 + 2];");
  expect(text).toMatch(/ jest\.mock\("\.\/a", \(\) => \(typeof mockFixhunt === "function" && mockFixhunt\(\d+\), /);
});

test("probes leave a file that the type checker accepts", () => {
  const { run } = probedProject({
    "a.ts": `#!/usr/bin/env node
/** A comment that opens the file. */
// @ts-expect-error
export const wrong: number = "1";
export const sizes = [1, { wide: 2 }] as const;
export const size = (a?: { n: 1 }, b?: string) => (!a || !b ? 0 : a.n + b.length);
`,
    "b.d.ts": "declare function declared(a: 1): void;\n",
  });
  const options = ["--noEmit", "--strict", "--lib", "es5", "--types", "./b"];
  expect(run("node_modules/typescript/bin/tsc", ...options, "a.ts", "b.d.ts")).toBe("");
});

describe("the same tree", () => {
  const outline = (text: string) =>
    parseSource(workspace, "a.js", text).outlines([{ start: 0, end: text.length }], workspace.spec.trivia);

  test.each([
    ["f('a')", 'f("a");'],
    ["x = [1, 2]; f(a); y = { a }", "x = [1, 2,]; f(a,); y = { a, }"],
    ["x = (a * b) + (c)", "x = a * b + c"],
    ["f(a => a)", "f((a) => a)"],
    ["x = <a b='c'>d</a>", 'x = (<a b="c">d</a>)'],
  ])("%s is %s", (before, after) => expect(outline(after)).toEqual(outline(before)));

  test.each([
    ["x = (a + b) * c", "x = a + b * c"],
    ["x = [1,]", "x = [1,,]"],
    ["x = []", "x = [,]"],
    ["f('(')", "f(')')"],
    ["f(',')", "f(';')"],
    ["(a?.b).c", "a?.b.c"],
    ["a;\n(b)", "a\n(b)"],
    ["f((a, b))", "f(a, b)"],
    ["('use strict')", "'use strict'"],
    ["if (a); b()", "if (a) b()"],
  ])("%s is not %s", (before, after) => expect(outline(after)).not.toEqual(outline(before)));
});
