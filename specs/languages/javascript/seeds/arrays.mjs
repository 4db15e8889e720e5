const a = 1, b = 2;
const items = new Array(a, b);
console.log(items);
// ---
const items = Array(1, 2, 3);
console.log(items);
// ---
const items = new Array();
items.push(1);
console.log(items);
// ---
const make = () => Array();
console.log(make());
// ---
const size = 3;
const items = new Array(size).fill(0);
console.log(items);
// ---
console.log(new Array(3).fill(1));
// ---
const items = new Array("one");
console.log(items);
// ---
const items = [1, 2];
console.log(items.map((x) => [x, x * 2]).flat());
// ---
const items = [1, 2];
const twice = (x) => [x, x];
console.log(items.map(twice).flat(1));
// ---
const rows = [[1], [2, 3]];
console.log(rows.flatMap((row) => row));
// ---
const rows = [[1], [2, 3]];
console.log(rows.reduce((a, b) => a.concat(b), []));
// ---
const rows = [[1], [2, 3]];
console.log(rows.reduce((a, b) => [...a, ...b], []));
// ---
const rows = [[1], [2, 3]];
console.log([].concat(...rows));
// ---
const rows = [[1], [2, 3]];
console.log([].concat.apply([], rows));
// ---
const rows = [[1], [2, 3]];
console.log(Array.prototype.concat.call([], ...rows));
// ---
const items = [1, 2];
console.log([].concat(items));
// ---
const items = [1, 2];
items.forEach((item) => {
  console.log(item);
});
// ---
const items = [1, 2];
items.forEach((item, index) => console.log(index, item));
// ---
const items = [1, 2, 3];
items.forEach(function (item) {
  if (item === 2) return;
  console.log(item);
});
// ---
const box = { items: [1, 2] };
box.items?.forEach((item) => console.log(item));
// ---
const items = [1, 2];
console.log(items.map((x) => x + 1, {}));
// ---
const limits = { low: 1 };
console.log([1, 2].filter(function (x) { return x > this.low; }, limits));
// ---
const items = [1];
items.push(2);
items.push(3);
console.log(items);
// ---
const items = [], a = 1, b = 2;
console.log(items);
items.push(a);
items.push(b);
console.log(items);
// ---
const items = [3];
items.unshift(2);
items.unshift(1);
console.log(items);
// ---
const items = [1, 2, 3];
console.log(items.slice(1, items.length));
// ---
const items = [1, 2, 3];
console.log(items.slice(1, Infinity));
// ---
const items = [1, 2, 3];
items.splice(1, items.length);
console.log(items);
// ---
const items = [1, 2, 3];
console.log(items.toSpliced(1, Infinity));
// ---
const items = [1, 2, 3];
console.log(items.slice(items.length - 2, items.length - 1));
// ---
const items = [1, 2, 3];
console.log(items.at(items.length - 1));
// ---
const items = [1, 2, 3];
items.splice(items.length - 1, 1);
console.log(items);
// ---
const items = [1, 2, 3];
console.log(Array.prototype.slice.call(items, items.length - 2));
// ---
const items = [1, 2, 3];
console.log(items[items.length - 1]);
// ---
const items = [1, 2, 3];
console.log(items.slice(-1)[0]);
// ---
const items = [1, 2, 3];
console.log(items.slice(-1).pop(), items.slice(-2, -1).shift());
// ---
const items = [1, 2, 3];
console.log(items.filter((x) => x > 1)[0]);
// ---
const items = [1, 2, 3];
console.log(items.filter((x) => x > 1).shift());
// ---
const items = [1, 2, 3];
console.log(items.filter((x) => x > 1).at(0), items.filter((x) => x > 1).pop());
// ---
const items = [1, 2, 3];
const [first] = items.filter((x) => x > 1);
console.log(first);
// ---
const items = [1, 2, 3];
let first;
[first] = items.filter((x) => x > 1);
console.log(first);
// ---
const items = [1, 2, 3];
const found = items.filter((x) => x > 1);
console.log(found[0]);
// ---
const items = [1, 2, 3], wanted = 2;
console.log(items.findIndex((x) => x === wanted));
// ---
const items = [1, 2, 1];
console.log(items.findLastIndex(function (x) { return 1 === x; }));
// ---
const items = [1, 2, 3];
console.log(items.filter((x) => x > 1).length > 0);
// ---
const items = [1, 2, 3];
console.log(items.findIndex((x) => x > 1) !== -1);
// ---
const items = [1, 2, 3];
if (items.find((x) => x > 1)) console.log("found");
// ---
const items = [1, 2, 3], wanted = 2;
console.log(items.indexOf(wanted) !== -1);
// ---
const items = [1, 2, 3], wanted = 4;
console.log(items.indexOf(wanted) === -1);
// ---
const items = [1, 2, 3], wanted = 2;
const index = items.indexOf(wanted);
console.log(index < 0, index >= 0, index > -1);
// ---
const items = [1, 2, 3];
console.log(items.indexOf(2, 1) >= 0, items.indexOf(5) < 0);
// ---
const items = [1, 2, 3], wanted = 2;
console.log(items.some((x) => x === wanted));
// ---
const items = [1, 2];
if (items.length) console.log("some");
// ---
const items = [];
console.log(!items.length);
// ---
const items = [1];
console.log(items.length >= 1, items.length != 0, 0 < items.length, items.length < 1);
// ---
const seen = new Set([1]);
console.log(seen.size ? "some" : "none", Boolean(seen.size));
// ---
const items = [1, 2];
console.log(items.length === 0 || items.every((x) => x > 0));
// ---
const items = [1, 2];
console.log(items.length > 0 && items.some((x) => x > 1));
// ---
const items = [1, 2], ready = true;
console.log(ready && items.length !== 0 && items.some(Boolean));
// ---
const items = [1, 2];
console.log([0, ...[1, 2], ...items]);
// ---
const a = 1, b = 2;
console.log(Math.max(...[a, b]));
// ---
const items = [1, 2];
console.log(new Set([...items]));
// ---
const items = [1, 2];
for (const item of [...items]) console.log(item);
// ---
const items = [1, 2];
console.log([...items.map((x) => x * 2)], [...Object.keys(items)]);
// ---
const seen = new Set([1, 2]);
console.log(Array.from(seen));
// ---
const items = [1, 2];
console.log(Array.from(items, (x) => x * 2));
// ---
const items = [1, 2];
console.log(items.concat([3, 4]), items.concat(5));
// ---
const left = [1], right = [2];
console.log(left.concat(right));
// ---
const items = [1, 2];
console.log(items.slice(), items.slice(0));
// ---
const items = [1, 2];
console.log(items.toSpliced());
// ---
const ready = true;
console.log([1, ...(ready ? [2] : "")]);
// ---
const ready = false;
console.log([...(ready ? "ab" : [])]);
// ---
const items = [1, 2];
console.log(items.join());
// ---
const items = [1, 2];
console.log(Array.prototype.join.call(items), [].join.call(items));
// ---
const items = [1, 2];
console.log([].slice.call(items, 1));
// ---
const items = [1, 2];
console.log(items instanceof Array);
// ---
const items = [1, 2, 3];
const [, , third] = items;
console.log(third);
// ---
const items = [1, 2, 3, 4];
const [, , ...rest] = items;
console.log(rest);
// ---
const items = [1, 2, 3];
let third;
[, , third] = items;
console.log(third);
// ---
const items = [1, 2];
const first = items[0];
console.log(first);
// ---
const items = [1, 2, 3];
const total = items.reduce((sum, x) => sum + x, 0);
console.log(total);
// ---
const items = [1, 2, 3];
const add = (sum, x) => sum + x;
const total = items.reduce(add);
console.log(total);
// ---
const items = [1, 2, 3];
const doubled = items.reduce((list, x) => {
  list.push(x * 2);
  return list;
}, []);
console.log(doubled);
// ---
const items = ["1", "2"];
console.log(items.map((x) => Number(x)));
// ---
const items = [0, 1, 2];
console.log(items.filter((x) => x));
// ---
const items = [3, 1, 2];
console.log(items.reverse());
// ---
const items = [3, 1, 2];
console.log([...items].sort((a, b) => a - b)[0]);
// ---
const items = [1, 2];
console.log(items.sort((a, b) => a > b));
// ---
const items = [1, 2];
items.splice(1, 1, 5);
console.log(items);
// ---
const items = [1, 2];
items.splice(0, 1);
items.splice(items.length, 0, 3);
console.log(items);
// ---
const items = [1, 2];
console.log(!items.some((x) => x > 2), !items.every((x) => x > 1));
// ---
const items = [];
function add(x) { return items.push(x); }
add(1);
console.log(items);
// ---
const boxes = [{ size: 1 }];
console.log(boxes.map((box) => ({ ...box, ready: true })));
// ---
const items = [1, , 3];
console.log(items[1], items.length);
// ---
const items = [1, 2];
console.log(Math.max.apply(Math, items));
// ---
const items = [1, 2];
console.log(Array(...items, 3));
// ---
const items = [1, 2];
console.log(items.map((x, i) => [x, i]).flat().length, items.flat(1));
// ---
const rows = [[1, 2]];
rows.forEach(([a, b]) => { console.log(a + b); });
// ---
const items = [1, 2];
console.log(items.find((x) => x > 1) !== undefined);
// ---
const items = [1, 2];
console.log(items.lastIndexOf(2) >= 0, items.findIndex((x) => x > 1) < 0);
// ---
const items = [1, 2];
console.log(items.with(items.length - 1, 5), items.toSpliced(items.length - 1, 1));
// ---
const box = { items: [1, 2] };
console.log(box.items[box.items.length - 2], box.items.slice(1, box.items.length));
// ---
const items = [1, 2], positive = (x) => x > 0;
if (items.length === 0 || items.every(positive)) console.log("all");
// ---
const items = [1, 2], positive = (x) => x > 0;
if (items.some(positive) && items.length > 0) console.log("some");
// ---
const items = [1, 2], ready = false;
console.log(ready || items.length === 0 || items.every(Boolean));
