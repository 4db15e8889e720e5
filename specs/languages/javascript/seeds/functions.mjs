const grow = function (x) { return x + 1; };
console.log(grow(1));
// ---
const load = async function (x) { console.log(x); };
await load(1);
// ---
const make = function () { return { size: 1 }; };
console.log(make());
// ---
console.log([1, 2].map(function (x) { return x * 2; }));
// ---
console.log([1, 2].map(function twice(x) { return x * 2; }));
// ---
const box = { size: 2, scale(items) { return items.map(function (x) { return x * this.size; }.bind(this)); } };
console.log(box.scale([1, 2]));
// ---
const grow = function (x) { return x + 1; }.bind(null);
console.log(grow(1));
// ---
const box = {}, grow = ((x) => x + 1).bind(box);
console.log(grow(1));
// ---
const grow = (x) => { return x + 1; };
console.log(grow(1));
// ---
const make = (size) => {
  return { size };
};
console.log(make(1));
// ---
const make = (size) => ({ size });
console.log(make(1));
// ---
const pick = x => x ? 1 : 2;
console.log(pick(true));
// ---
function show(x) {
  console.log(x);
  return;
}
show(1);
// ---
function show(x) {
  if (x) { console.log(x); return; }
}
show(1);
// ---
function show(x) {
  switch (x) { case 1: console.log("one"); break; default: console.log("many"); return; }
}
show(2);
// ---
function nothing() { return undefined; }
console.log(nothing());
// ---
const nothing = () => undefined;
console.log(nothing());
// ---
function* walk() { yield undefined; }
console.log([...walk()]);
// ---
function show(size = undefined) { console.log(size); }
show();
// ---
function show(a, b) { console.log(a, b); }
show(1, undefined);
// ---
function grow(size) {
  size = size || 1;
  return size + 1;
}
console.log(grow(), grow(2));
// ---
const add = (a, b) => a + b, args = [1, 2];
console.log(add.apply(null, args));
// ---
function add(a, b) { return a + b; }
console.log(Function.prototype.apply.call(add, null, [1, 2]));
// ---
const toText = (value) => String(value);
console.log(toText(1));
// ---
function toNumber(value) { return Number(value); }
console.log(toNumber("1"));
// ---
const tools = { truthy(value) { return Boolean(value); } };
console.log(tools.truthy(1));
// ---
(function () {
  const size = 1;
  console.log(size);
})();
// ---
(() => {
  const size = 1;
  console.log(size);
})();
// ---
const size = function () { return 1; }();
console.log(size);
// ---
console.log((function (x) { return x + 1; }(1)));
// ---
const box = { size: 2, get() { const self = this; return () => self.size; } };
console.log(box.get()());
// ---
function first(a, b) { return a; }
console.log(first(1, 2));
// ---
function add(a = 1, b) { return a + b; }
console.log(add(1, 2));
// ---
function count(n, extra) { return n > 0 ? count(n - 1, extra) : "done"; }
console.log(count(2, 1));
// ---
function* walk(items) { yield * [...items]; }
console.log([...walk([1, 2])]);
// ---
function pick(ready) {
  const label = "go";
  if (!ready) return "wait";
  return label;
}
console.log(pick(true), pick(false));
// ---
const size = (() => (1 + 2))();
console.log(size);
// ---
const tools = {};
tools.grow = function (x) { return x + 1; };
console.log(tools.grow(1));
// ---
const both = (a, b) => { return console.log(a), b; };
const nothing = () => { return; };
console.log(both(1, 2), nothing());
// ---
const add = (a) => (b) =>
  a + b;
console.log(add(1)(2));
// ---
const load = async (x) => { return await x; };
console.log(await load(1));
// ---
console.log([1, 2].map(function (x, step = 1, ...rest) { return x + step + rest.length; }));
// ---
console.log(await Promise.all([1].map(async function (x) { return x + 1; })));
// ---
(async function () {
  console.log(await Promise.resolve(1));
})();
// ---
const ready = true;
if (ready) (function () { console.log("go"); })();
