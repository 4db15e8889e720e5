let size = 1;
console.log(size);
// ---
let size;
size = 1;
console.log(size);
// ---
let { a, b } = { a: 1, b: 2 };
let [c] = [3], d = 4;
console.log(a, b, c, d);
// ---
var size = 1;
size++;
console.log(size);
// ---
function total() {
  var a = 1, b = 2;
  return a + b;
}
console.log(total());
// ---
let size = undefined;
console.log(size);
size = 1;
console.log(size);
// ---
var size = undefined, name = "a";
console.log(size, name);
// ---
const { size = undefined } = {};
console.log(size);
// ---
let b = 1, a = 2;
console.log(a, b);
// ---
let a;
let b;
a = b = 1;
console.log(a, b);
// ---
let size = 1;
size = size + 2;
console.log(size);
// ---
let size = 3;
size = 2 * size;
console.log(size);
// ---
const box = { size: 8 }, step = 2;
box.size = box.size / step;
box["size"] = box["size"] - 1;
console.log(box);
// ---
let name = "";
name = name || "a";
console.log(name);
// ---
const box = {};
box.size = box.size ?? 1;
console.log(box);
// ---
let size = 1;
size && (size = 2);
console.log(size);
// ---
const box = {};
box.size ?? (box.size = 1);
console.log(box);
// ---
let size = 0;
if (!size) size = 1;
console.log(size);
// ---
let size = null;
if (size === null || size === undefined) { size = 1; }
console.log(size);
// ---
let value = null;
console.log(value ?? "none");
// ---
const size = 1;
{
  console.log(size);
}
// ---
function show() {
  { console.log(1); console.log(2); }
}
show();
// ---
const item_count = 2;
console.log(item_count);
// ---
function Add_one(Start_value) { return Start_value + 1; }
console.log(Add_one(1));
// ---
const arr = [1], idx = 0;
console.log(arr[idx]);
// ---
const msg = "hi";
const show = (str) => console.log({ str });
show(msg);
// ---
const unused = 1;
console.log("ready");
// ---
const NAME = "NAME";
console.log(NAME);
// ---
const size = 1;
debugger;
console.log(size);
