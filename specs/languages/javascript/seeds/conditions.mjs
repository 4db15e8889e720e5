const size = 2;
if (!!size) console.log("some");
// ---
const size = 2;
if (Boolean(size)) console.log("some");
// ---
const size = 0;
console.log(!Boolean(size), !!!size, Boolean(!!size));
// ---
const a = 1, b = 0;
console.log(Boolean(a && b) ? "both" : "one");
// ---
let left = 2;
while (!!left) console.log(left--);
// ---
const size = 2;
console.log(!!size);
// ---
const size = 2;
console.log(size > 1 ? true : false);
// ---
const size = 2;
console.log(size === 1 ? false : true);
// ---
const size = 2;
console.log(size ? true : false, size ? false : true);
// ---
const name = "a", fallback = "b";
console.log(name ? name : fallback);
// ---
const ready = false;
if (!ready) {
  console.log("wait");
} else {
  console.log("go");
}
// ---
const a = 1, b = 2;
if (a !== b) console.log("differ");
else console.log("same");
// ---
const ready = false;
console.log(!ready ? "wait" : "go");
// ---
const a = 1, b = 2;
const compare = () => {
  return a != b ? "differ" : "same";
};
console.log(compare());
// ---
const size = 2;
if (size > 5) {
  console.log("big");
} else {
  if (size > 1) { console.log("medium"); }
}
// ---
const size = 2;
if (size > 5) console.log("big");
else {
  if (size > 3) console.log("medium");
  else console.log("small");
}
// ---
const a = true, b = true;
if (a) {
  if (b) { console.log("both"); }
}
// ---
const a = 1, b = 2;
if (a > 0 || b > 0)
  if (a < b) console.log("ordered");
// ---
function sign(x) {
  if (x < 0) { return "minus"; } else { return "plus"; }
}
console.log(sign(1), sign(-1));
// ---
function sign(x) {
  if (x < 0) return -1;
  else if (x > 0) return 1;
  else return 0;
}
console.log(sign(1), sign(0));
// ---
function grow(x) {
  if (x < 0) { return 0; } else { const next = x + 1; return next; }
}
console.log(grow(1), grow(-1));
// ---
function check(x) {
  if (x < 0) { throw new Error("low"); } else { console.log(x); }
}
check(1);
// ---
function big(x) {
  if (x > 1) { return true; } else { return false; }
}
console.log(big(1), big(2));
// ---
function small(x) {
  if (x > 1) return false;
  return true;
}
console.log(small(1), small(2));
// ---
function present(x) {
  if (x) { return true; }
  return false;
}
console.log(present(1), present(0));
// ---
const ready = true;
let label;
if (ready) { label = "go"; } else { label = "wait"; }
console.log(label);
// ---
const ready = true;
let label = "wait";
if (ready) { label = "go"; }
console.log(label);
// ---
function* pick(ready) {
  if (ready) { yield 1; } else { yield 2; }
}
console.log([...pick(true)]);
// ---
const ready = true, show = async (x) => console.log(x);
if (ready) { await show(1); } else { await show(2); }
// ---
const size = 2;
console.log(size > 5 ? "big" : size > 1 ? "medium" : "small");
// ---
const a = true, b = false;
console.log(a ? b ? 1 : 2 : 3);
// ---
const a = true, b = false;
console.log(a ? (b ? 1 : 2) : 2);
// ---
const a = true, b = false;
console.log(a ? 1 : b ? 1 : 2);
// ---
const size = 2;
console.log(2 === size, 1 < size);
// ---
const name = "a", size = 2;
if ("a" == name && -1 <= size) console.log("yes");
// ---
const size = 2, name = "b";
console.log(0 <= size && size < 5, `a` !== name);
// ---
const size = 2;
console.log(typeof size == "number", 1 != 2);
// ---
const a = 1, b = 2;
console.log(a == b, a != b);
// ---
const value = 1;
console.log(value == null, value != null);
// ---
let value;
console.log(typeof value === "undefined");
// ---
const box = { size: 1 };
console.log(typeof box.size != "undefined");
// ---
const a = true, b = false;
console.log(!a || !b, !a && !b);
// ---
const ready = true;
console.log(ready && true, false || ready);
// ---
const ready = false;
console.log(true && ready, ready || false, true || ready, false && ready);
// ---
const size = 2;
console.log(null ?? size);
// ---
const ready = true;
console.log(ready && ready, ready || ready);
// ---
const box = { size: 1 }, ready = true;
if (ready && box.size && box.size) console.log("yes");
// ---
const a = 1, b = 2;
console.log(!(a === b), !(a !== b));
// ---
const a = 1, b = 2;
if (!(a == b)) console.log("differ");
// ---
const size = 2, ready = true;
if (size + 1 > 2 && ready) console.log("yes");
// ---
const a = true, b = false, ready = true;
if ((a ? b : a) || ready) console.log("yes");
// ---
const size = 2;
if (size === 1) console.log("one");
else if (size === 2) console.log("two");
else if (size === 3) console.log("three");
else console.log("many");
// ---
function name(x) {
  if (x === 1 || x === 2) { return "few"; } else if (x === 3) { return "some"; } else if (x === 4) { return "many"; }
}
console.log(name(2), name(4));
// ---
const size = 1;
switch (size) {
  case 1: console.log("one"); break;
  default: console.log("many");
}
// ---
const size = 1;
switch (size) {
  case 1: const label = "one"; console.log(label); break;
  default: console.log("many");
}
// ---
const size = 1;
switch (size) {
  case 0: {}
  case 1 :{ console.log("few"); }
}
// ---
const size = 1;
switch (size) {
  case 1: { console.log("one"); }
  break;
  default: { console.log("many"); }
}
// ---
const size = 1;
switch (size) {
  case 1:
  default: console.log("any");
}
// ---
const a = 1, b = 2;
console.log(a === b || a < b);
// ---
const size = 1;
console.log(size === -0, size > -0);
// ---
const size = 1;
console.log(size === NaN, size !== NaN);
// ---
const box = { inner: { size: 1 } };
console.log(box && box.inner && box.inner.size);
// ---
const box = { inner: { size: 1 } };
console.log((box.inner || {}).size);
// ---
const size = 1;
switch (size) {
  case 1: {
    console.log("one");
  } break;
}
// ---
const size = 1;
console.log(typeof size === undefined);
// ---
const size = 1;
console.log(typeof size === "String");
// ---
const box = { size: 1 };
console.log(!"size" in box);
// ---
const box = {};
console.log(!box instanceof Object);
// ---
const a = true, b = false;
console.log(!a === b);
// ---
function show(a, b) {
  if (a | b) console.log("one");
}
show(true, false);
// ---
const size = 2;
if (size === 1) { console.log("one"); }
if (size === 2) { console.log("two"); }
// ---
const a = 3, b = 2;
console.log(a - b > 0);
// ---
const a = 1, b = 2;
console.log(!(a < b) ? "high" : "low");
// ---
const a = 0, b = 2;
if (!a) { console.log("none"); } else if (b) { console.log("some"); } else { console.log("other"); }
// ---
const a = 1, b = 0;
console.log(!!a && !!b ? "both" : "one", new Boolean(!!a).valueOf());
// ---
for (let left = 2; Boolean(left); left--) console.log(left);
// ---
const box = { size: 1 };
console.log("size" in box ? true : false, box instanceof Map ? false : true);
// ---
const items = [1];
console.log(null !== items[0], 0 === items.length % 2, true === items.includes(1));
// ---
function pick(ready) {
  if (ready) { return 1; }
  else { console.log("wait"); }
  return 2;
}
console.log(pick(true), pick(false));
// ---
function check(ready) {
  if (ready) { throw new Error("a"); } else { throw new Error("b"); }
}
try { check(true); } catch (error) { console.log(error.message); }
// ---
const a = 1, b = 2;
if (a > 1) console.log("a"); else if (b > 1) console.log("b"); else console.log("c");
// ---
const kinds = (name) => [name instanceof String, name.trim instanceof Function];
console.log(kinds("a"));
// ---
const box = { get: () => 1 };
console.log(box.get && box.get());
// ---
const sizeOf = (box) => box & box.size;
console.log(sizeOf({ size: 1 }));
// ---
const options = 0;
console.log(options | {});
