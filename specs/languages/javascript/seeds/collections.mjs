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
// ---
const values = () => Object.assign([1, 2].values(), { toArray: () => [1, 2] });
console.log(new Set(values().toArray()));
// ---
const values = () => Object.assign([1, 2].values(), { toArray: () => [1, 2] });
for (const value of values().toArray()) console.log(value);
// ---
const values = () => Object.assign([1, 2].values(), { toArray: () => [1, 2] });
console.log([0, ...values().toArray()], Math.max(...values().toArray()));
// ---
const values = () => Object.assign([1, 2].values(), { toArray: () => [1, 2] });
function* walk() { yield* values().toArray(); }
console.log([...walk()]);
// ---
Object.assign(globalThis, { Iterator: { *concat(...lists) { for (const list of lists) yield* list; } } });
const left = [1], right = [2];
console.log(new Set([...left, ...right]));
// ---
const sizes = new Map();
sizes.getOrInsert = (key, value) => sizes.get(key) ?? sizes.set(key, value).get(key);
sizes.getOrInsertComputed = (key, make) => sizes.get(key) ?? sizes.set(key, make(key)).get(key);
const key = "a", measure = (name) => name.length;
console.log(sizes.getOrInsert(key, measure(key)), sizes.getOrInsert("b", new Set()));
// ---
const pairs = Object.entries({ a: 1 });
console.log(Object.fromEntries([...pairs]), new Map([...pairs]), Array.from([...pairs]));
// ---
const items = [3, 1];
const seen = new Set(items);
console.log([...seen].length > 0);
// ---
const seen = new Set([1]);
console.log([...new Set(seen)]);
