const items: Array<number> = [1, 2];
console.log(items);
// ---
const items: ReadonlyArray<string | number> = [1, "a"];
const rows: Array<Array<number>> = [[1]];
console.log(items, rows);
// ---
const size: number = 1;
let name: string = "a";
console.log(size, name);
// ---
function grow(size: number = 1, ready: boolean = true) { return ready ? size + 1 : size; }
console.log(grow());
// ---
class Box { size: number = 1; readonly name: string = "a"; }
console.log(new Box());
// ---
const size: Number = 1, name: String = "a";
console.log(size, name);
// ---
const box: Object = {}, ready: Boolean = true, run: Function = () => 1;
console.log(box, ready, run());
// ---
const size: any = 1;
console.log(size);
// ---
function same<T extends any>(value: T) { return value; }
console.log(same(1));
// ---
const same = <T extends unknown>(value: T) => value;
console.log(same(1));
// ---
let name: "a" = "a";
console.log(name);
// ---
const size = 1 as 1, name = <"a">"a";
console.log(size, name);
// ---
class Box { size: 1 = 1; }
console.log(new Box());
// ---
const value: unknown = 1;
console.log(<number>value + 1);
// ---
const size = 1;
console.log((size as number) + 1, size!);
// ---
const box: { size?: number } = { size: 1 };
console.log(box.size!! + 1, box!?.size);
// ---
const box: { size?: number } | undefined = { size: 1 };
console.log(box?.size!);
// ---
const sizes = new Map<string, number>([["a", 1]]);
const size = sizes.get("a") as number;
console.log(size);
// ---
enum Color { Red, Green }
console.log(Color.Red, Color[1]);
// ---
enum Level { Low = 1, Medium, High }
console.log(Level.Medium, Level.High);
// ---
enum Mode { Fast = "Fast", Slow = "Slow" }
console.log(Mode.Slow);
// ---
const enum Color { Red, Green }
console.log(Color.Green);
// ---
enum Flag { A = 1, B = Flag.A + 1 }
console.log(Flag.B);
// ---
namespace Sizes { export const small = 1; export const big = Sizes.small + 1; }
console.log(Sizes.big);
// ---
interface Empty {}
const box: Empty = {};
console.log(box);
// ---
interface Base { size: number }
interface Box extends Base {}
const box: Box = { size: 1 };
console.log(box);
// ---
type Box = { size: number };
const box: Box = { size: 1 };
console.log(box);
// ---
interface Grow { (x: number): number }
const grow: Grow = (x) => x + 1;
console.log(grow(1));
// ---
const grow: { (x: number): number } = (x) => x + 1;
console.log(grow(1));
// ---
interface Sizes { [name: string]: number }
const sizes: Sizes = { a: 1 };
console.log(sizes);
// ---
const sizes: { [name: string]: number } = { a: 1 };
const flags: { [key in "a"]: boolean } = { a: true };
console.log(sizes, flags);
// ---
interface Box { grow(x: number): number }
const box: Box = { grow: (x) => x + 1 };
console.log(box.grow(1));
// ---
const sizes: Map<string, number> = new Map();
console.log(sizes);
// ---
class Box { items: Set<number> = new Set([1]); }
console.log(new Box());
// ---
type Size = string | number | string;
const size: Size = 1;
console.log(size);
// ---
type Box = { a: 1 } & { a: 1 };
const box: Box = { a: 1 };
console.log(box);
// ---
import { ParsedPath } from "node:path";
const part: Partial<ParsedPath> = { name: "a" };
console.log(part);
// ---
import { type ParsedPath } from "node:path";
const part: Partial<ParsedPath> = { name: "a" };
console.log(part);
// ---
import { EventEmitter } from "node:events";
const source: EventEmitter | undefined = undefined;
console.log(source);
// ---
import { Readable, Writable } from "node:stream";
const target: Writable | undefined = undefined;
console.log(target, typeof Readable);
// ---
import events from "node:events";
import * as path from "node:path";
let source: events | path.ParsedPath | undefined;
console.log(source);
// ---
import type { ParsedPath } from "node:path";
const part: Partial<ParsedPath> = {};
console.log(part);
// ---
type Size = number;
const size: Size = 1;
export { Size };
console.log(size);
// ---
type Size = number;
const size: Size = 1;
export { Size, size };
console.log(size);
// ---
type Size = number;
export { type Size };
console.log("ready");
// ---
export const size: number = 1;
export {};
console.log(size);
// ---
// @ts-ignore
const size: string = 1;
console.log(size);
// ---
/* @ts-ignore: wrong on purpose */
const size: string = 1;
console.log(size);
// ---
class Box {
  private size = 1;
  public get() { return this.size; }
}
console.log(new Box().get());
// ---
class Box {
  constructor(private size: number) {}
  self(): Box { return this; }
}
console.log(new Box(1).self());
// ---
const ready: boolean = [1].length > 0;
console.log(ready === true, ready !== true, ready === false);
// ---
const name: string = String(1);
console.log(`${name}`, `a${"b"}`);
// ---
function same<T = number>(value: T) { return value; }
console.log(same<number>(1));
// ---
const items: number[] = [1, 2];
console.log(items.indexOf(2) !== -1, items.indexOf(3) === -1);
// ---
const text: string = "abc";
console.log(/b/.test(text), text.match(/b/)?.[0]);
// ---
const text: string = "abc";
console.log(text[0] === "a", text.charAt(text.length - 1) === "c");
// ---
const text: string = "abc", start: string = "ab";
console.log(text.indexOf(start) === 0, text.slice(0, 2) === "ab", text.slice(-1) !== "c");
// ---
const text: string = "abc";
console.log(/^a/.test(text), text.match(/c$/) !== null);
// ---
const items = [1, 2];
console.log(items.reduce((all, x) => [...all, x], [] as number[]));
// ---
function size(box?: { inner?: { size: number } }) { return box && box.inner && box.inner.size; }
console.log(size(), size({ inner: { size: 1 } }));
// ---
function empty(box: { size: number } | undefined) { return !box || !box.size; }
console.log(empty(undefined), empty({ size: 1 }));
// ---
function label(name: string | undefined) { return name || "none"; }
console.log(label("a"), label(undefined));
// ---
function items(list: number[] | null) { return list || []; }
console.log(items([1]), items(null));
// ---
function label(name?: string | null) { return name !== undefined && name !== null ? name : "none"; }
console.log(label("a"), label());
// ---
function fill(box?: { size: number }) { box ||= { size: 1 }; return box; }
console.log(fill());
// ---
function load(): Promise<number> { return Promise.resolve(1); }
console.log(await load());
// ---
const load = () => Promise.resolve(1);
class Box { load() { return load(); } }
console.log(await new Box().load());
// ---
const load = async () => 1;
async function get() { return await load(); }
console.log(await get());
// ---
async function get() { return await 1; }
console.log(await get());
// ---
function show(): void { console.log(1); }
const run = () => show();
void run();
// ---
function show(): void { console.log(1); }
function run(ready: boolean) { if (!ready) return show(); return show(); }
run(true);
// ---
const box = { size: 1 };
const size: number = box["size"];
console.log(size);
// ---
const items: number[] = new Array(1, 2);
console.log(items);
// ---
const sizes = [1, 2].map((x: number): number => x + 1);
const seen: Set<number> = new Set<number>(sizes);
console.log(seen);
// ---
const grow = function <T>(value: T): T[] { return [value]; };
console.log(grow(1));
// ---
// tslint:disable-next-line
const size = 1;
console.log(size);
// ---
const box = { size: 1 };
const size = box.size;
console.log(size);
// ---
function first(items: any[], ...rest: any[]): any { return items[0] + rest.length; }
console.log(first([1]));
// ---
const items = [1, 2];
delete items[1];
console.log(items[0]);
// ---
type Color = "red" | "green";
function show(color: Color) { switch (color) { case "red": console.log(color); break; } }
show("red");
// ---
function grow(x: number): number;
function grow(x: string): number;
function grow(x: number | string) { return Number(x) + 1; }
console.log(grow(1));
// ---
interface Box { grow(x: number): void; grow(x: string): void }
const box: Box = { grow: (x) => console.log(x) };
box.grow(1);
// ---
function show(size: number | void) { console.log(size); }
show(1);
// ---
const sizes = [1, 2].map((x = 0) => x + 1);
console.log(sizes);
// ---
const sizes: Record<string, number> = { a: 1 };
console.log(sizes["a"]);
// ---
const box = <{ size: number }>{ size: 1 };
const get = () => <number>box.size;
console.log(get());
// ---
enum Mode { Fast = "Fast", Slow = "Slow" }
enum Flag { None = 0, Read = 1 << 0, Write = 2, Next }
console.log(Mode.Fast, Flag.Next);
// ---
export const enum Level { Low = 1, High }
console.log(Level.High);
// ---
import { type ParsedPath, sep } from "node:path";
const part: Partial<ParsedPath> = { root: sep };
console.log(part);
// ---
export interface Box { size: number }
export type Pair = { left: Box };
const pair: Pair = { left: { size: 1 } };
console.log(pair);
// ---
class Box { #size = 1; private static count = 2; get() { return this.#size + Box.count; } }
console.log(new Box().get());
// ---
class Box { constructor(public size: number = 1) {} }
console.log(new Box());
// ---
function check(ready?: boolean) { return ready === true || !(ready !== false); }
console.log(check(true), check());
// ---
function size(box: { size: number } | null) { return box !== null && box.size > 0; }
console.log(size({ size: 0 }), size({ size: 1 }));
// ---
function run(task?: () => number) { return task && task(); }
console.log(run(), run(() => 1));
// ---
const load = async () => 1;
async function get() { try { return load(); } catch { return 0; } }
console.log(await get());
// ---
async function show() { console.log("done"); }
show();
// ---
const size: number = 2;
console.log(Math.pow(size as number, 2), !!(size as unknown) ? 1 : 0);
// ---
const items = new Array<number>();
items.push(1);
console.log(items);
// ---
const big: bigint = 1n, pattern: RegExp = /a/, low: number = -1;
console.log(big, pattern.test("a"), low);
// ---
type Sizes = { [name: string]: number };
const sizes: Sizes = { a: 1 };
console.log(sizes);
// ---
function total(sizes: { readonly [name: string]: number }) { return sizes.a; }
console.log(total({ a: 1 }));
// ---
import { type ParsedPath, type PlatformPath } from "node:path";
let part: ParsedPath | PlatformPath | undefined;
console.log(part);
