const size = 1;
console.log({ size: size });
// ---
const box = { grow: function (x) { return x + 1; } };
console.log(box.grow(1));
// ---
const box = { load: async function () { return 1; }, walk: function* () { yield 2; } };
console.log(await box.load(), [...box.walk()]);
// ---
const key = "grow";
const box = { [key]: function () { return 1; }, "get-size": function () { return 2; } };
console.log(box.grow(), box["get-size"]());
// ---
const box = { grow: (x) => { return x + 1; } };
console.log(box.grow(1));
// ---
const size = 1;
const box = { size, grow() { return 2; } };
console.log(box.size, box.grow());
// ---
const box = { size: 1 };
console.log(box["size"]);
// ---
const box = { size: 1 };
box["size"] = 2;
console.log(box?.["size"], box[`size`]);
// ---
console.log({ ["size"]: 1, [2]: "two" });
// ---
const { ["size"]: size } = { size: 1 };
console.log(size);
// ---
console.log({ 3: 4, "long-name": 2, "size": 1 });
// ---
console.log({ 0x10: "a", 0b11: "b", 0o7: "c" });
// ---
console.log({ 1_000: "a", 1.0: "c" });
// ---
const box = { size: 1 };
const { size: size } = box;
console.log(size);
// ---
const show = ({ size: size = 1 }) => size;
console.log(show({}));
// ---
const box = { size: 1 };
const size = box.size;
console.log(size);
// ---
const box = { size: 1 };
let size;
size = box.size;
console.log(size);
// ---
const box = { size: 1, name: "a" };
const { size } = box;
console.log(size, box.name);
// ---
const base = { a: 1 };
console.log(Object.assign({}, base));
// ---
const base = { a: 1 }, extra = { b: 2 };
const merge = () => Object.assign({}, base, extra, { c: 3 });
console.log(merge());
// ---
const base = { a: 1 };
console.log(Object.assign({ b: 2 }, base), Object.assign({}));
// ---
const base = { a: 1 };
console.log({ ...(base || {}) });
// ---
const base = { a: 1 };
console.log({ b: 2, ...(base ?? {}) });
// ---
const a = 1;
console.log({ ...{ a }, b: 2 });
// ---
const box = { size: 1 }, key = "size";
console.log(Object.prototype.hasOwnProperty.call(box, key));
// ---
const box = { size: 1 };
console.log({}.hasOwnProperty.call(box, "size"), Object.hasOwnProperty.call(box, "name"));
// ---
const box = { size: 1 }, key = "size";
console.log(box.hasOwnProperty(key));
// ---
const box = { size: 1 };
console.log(box.propertyIsEnumerable("size"), Object.prototype.isPrototypeOf(box));
// ---
const value = [1];
console.log({}.toString.call(value), Reflect.apply([].join, value, ["-"]));
// ---
const box = { width: 1, height: 2 };
console.log(box.width, box.height);
// ---
const value = 2;
const box = { a: 1 };
box.b = value;
console.log(box);
// ---
const extra = { b: 2 };
const box = { a: 1 };
Object.assign(box, extra);
console.log(box);
// ---
const box = new Object();
console.log(box, Object());
// ---
const box = Object.create(null);
box.size = 1;
console.log(box.size);
// ---
const box = { size: 1, name: "a" };
delete box.size;
console.log(box.size);
// ---
const box = { size: 1, size: 2 };
console.log(box);
// ---
const box = { size: 1 };
console.log(JSON.parse(JSON.stringify(box)));
// ---
const box = { get ["size"]() { return 1; }, ["grow"]() { return 2; } };
console.log(box.size, box.grow());
// ---
const a = 1, b = 2;
const box = {
  b: b,
  a: a,
};
console.log(box.a, box.b);
// ---
const base = { a: 1 }, list = [{ b: 2 }];
const merged = Object.assign({}, base, list[0]);
console.log(merged);
// ---
const box = { inner: { size: 1 } };
const size = box.inner.size;
console.log(size, box["inner"]["size"]);
