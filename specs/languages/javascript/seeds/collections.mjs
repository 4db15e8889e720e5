const names = ["a", "b"];
const known = (name) => names.includes(name);
console.log(known("a"), known("c"));
// ---
const sizes = [1, 2, 3];
for (const size of [2, 4]) console.log(sizes.includes(size));
// ---
const items = [1, 1, 2];
console.log([...new Set(items)].length);
// ---
const seen = new Set([1, 2]);
console.log(Array.from(seen).length, [...seen].length);
// ---
console.log(new Set([]), new Map(undefined), new Set(""), new WeakSet(null));
// ---
const items = [1, 2];
console.log(new Set(items ?? []));
// ---
const a = 2;
const seen = new Set([1]);
seen.add(a);
console.log(seen);
// ---
const key = "a", value = 1;
const sizes = new Map();
sizes.set(key, value);
console.log(sizes);
// ---
const pairs = [["a", 1], ["b", 2]];
console.log(pairs.reduce((all, [key, value]) => ({ ...all, [key]: value }), {}));
// ---
const names = ["a", "b"];
console.log(names.reduce((all, name) => Object.assign(all, { [name]: 1 }), {}));
