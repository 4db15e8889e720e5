import path from "path";
console.log(path.basename("a/b"));
// ---
const path = await import("path");
console.log(path.basename("a/b"));
// ---
export { sep } from "path";
console.log("ready");
// ---
import { join, basename } from "node:path";
console.log(basename(join("a", "b")));
// ---
import { sep as sep } from "node:path";
const size = 1;
export { size as size };
console.log(sep, size);
// ---
import { default as path } from "node:path";
console.log(path.sep);
// ---
import { default as path, sep } from "node:path";
console.log(path.sep, sep);
// ---
const size = 1;
export { size as default };
console.log(size);
// ---
import { sep } from "node:path";
export { sep };
console.log("ready");
// ---
import path from "node:path";
export default path;
console.log(path.sep);
// ---
import * as path from "node:path";
export const tools = path;
console.log(path.sep);
// ---
import { sep } from "node:path";
import { join } from "node:path";
console.log(sep, join("a", "b"));
// ---
import path from "node:path";
import { sep } from "node:path";
console.log(sep, path.sep);
// ---
import {} from "node:path";
console.log("ready");
// ---
import path, {} from "node:path";
console.log(path.sep);
// ---
export const size = 1;
export {};
console.log(size);
// ---
import { sep } from "node:path" with {};
console.log(sep);
// ---
import { sep, join } from "node:path";
console.log(sep);
// ---
import assert from "node:assert";
const size = 1;
assert(size > 0);
console.log(size);
// ---
import { strict as assert } from "assert";
assert(true, "bad");
console.log("ready");
// ---
import { equal } from "node:assert";
equal(1, 1);
console.log("ready");
// ---
import { fileURLToPath } from "node:url";
const file = fileURLToPath(import.meta.url);
console.log(typeof file);
// ---
import path from "node:path";
import { fileURLToPath } from "node:url";
const folder = path.dirname(fileURLToPath(import.meta.url));
console.log(path.isAbsolute(folder));
// ---
import url from "node:url";
console.log(typeof url.fileURLToPath(new URL(".", import.meta.url)));
// ---
console.log(typeof process.version);
// ---
const size = 1;
global.size = size;
console.log(global.size);
// ---
const data = new Buffer("abc");
console.log(data, new Buffer([1, 2]));
// ---
console.log(new Buffer(2).length);
// ---
const response = new Response(JSON.stringify({ size: 1 }));
console.log(await response.json());
// ---
"use strict";
export const size = 1;
console.log(size);
// ---
globalThis.__dirname = import.meta.dirname;
console.log(typeof __dirname);
// ---
globalThis.__filename = import.meta.filename;
const place = { __filename };
console.log(Object.keys(place), __filename.length > 0);
// ---
function grow(x) { return x + 1; }
export default grow;
console.log(grow(1));
// ---
export var size = 1;
export let name = "a";
console.log(size, name);
// ---
export default function () { return 1; }
console.log("ready");
// ---
import { basename as base, sep } from "node:path";
export { base, sep as slash };
console.log(base("a/b"));
// ---
export {} from "node:path";
console.log("ready");
