import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { parseSource } from "../../src/changes/changed-file.js";
import { addProbes } from "../../src/changes/probes.js";
import { Language } from "../../src/language/language.js";
import { loadProjectSpec } from "../../src/language/project.js";
import { scratchFolder } from "../report/scratch.js";

const workspace = { language: await Language.load("javascript"), spec: loadProjectSpec("javascript") };

/** Probes a file as if a fix had written each match of `pattern`, runs it, and labels the matches. */
function runProbed(file: string, text: string, pattern: RegExp, entry = `import "./${file}";`) {
  const [folder, hits] = [scratchFolder(), scratchFolder()];
  const after = parseSource(workspace, file, text);
  const hunks = [...text.matchAll(pattern)].map(({ 0: added, index }) => ({
    hunk: { file, line: 1, removed: [], added: [added] },
    after: { start: index, end: index + added.length },
  }));
  const probed = { files: new Map(), probes: new Map(), count: 0 };
  addProbes(probed, workspace, { file, after, hunks }, hits);
  const { files, probes } = probed;
  writeFileSync(join(folder, file), files.get(file));
  writeFileSync(join(folder, "entry.mjs"), entry);
  const loader = /\.(ts|tsx|jsx)$/.test(file) ? ["--import", import.meta.resolve("tsx")] : [];
  const { stdout } = execaSync(process.execPath, [...loader, "entry.mjs"], { cwd: folder });
  const fired = readdirSync(hits).map(Number);
  const labels = hunks.map(({ hunk }) => probes.get(hunk)?.every((number) => fired.includes(number)));
  return { stdout, labels, fired };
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
  const entry = text === COMMONJS ? 'import { a, other } from "./a.cjs";' : undefined;
  const { stdout, fired } = runProbed(file, text, /\w+|\S/g, entry);
  expect(stdout).toBe(printed);
  expect(fired.length).toBeGreaterThan(0);
});

test("a probe fires only when its own piece of code runs", () => {
  const text = `const yes = () => 1, no = yes;
    yes() || no();
    true ? yes() : no();
    if (false) no();
    else yes();
    function called(yes) { return 1; }
    function uncalled(no) { return 1; }
    const short = (no) => 1;
    class A { field = no(); static shared = yes(); }
    called();`;
  const pattern = /\b(yes|no)(?=[()])/g;
  expect(runProbed("a.cjs", text, pattern).labels).toEqual(text.match(pattern).map((word) => word === "yes"));
});

test("a statement that cannot be probed is not judged by the branch around it", () => {
  expect(runProbed("a.cjs", "for (const a of [1]) { if (!a) continue; }", /continue/g).labels).toEqual([undefined]);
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
