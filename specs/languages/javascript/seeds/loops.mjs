const items = ["a", "b"];
for (let i = 0; i < items.length; i++) {
  console.log(items[i]);
}
// ---
const items = ["a", "b"];
for (let i = 0; i < items.length; i += 1) {
  const item = items[i];
  console.log(i, item);
}
// ---
const items = [{ size: 1 }];
for (let i = 0; items.length > i; ++i) {
  const { size } = items[i];
  console.log(size);
}
// ---
let count = 0;
for (; count < 2; ) {
  console.log(count++);
}
// ---
let count = 0;
for (; count < 2; ) count++;
console.log(count);
// ---
for (const item of [1, 2]) {
  console.log(item);
  continue;
}
// ---
let count = 0;
while (count < 2) {
  if (count++ > 0) { console.log(count); continue; }
}
// ---
outer: for (const item of [1, 2]) {
  console.log(item);
}
// ---
outer: for (const item of [1, 2, 3]) {
  if (item === 1) continue outer;
  console.log(item);
  break outer;
}
// ---
const size = 1;
pick: switch (size) {
  case 1: console.log("one"); break pick;
}
// ---
setup: {
  console.log("ready");
}
// ---
let count = 0;
while (true) {
  if (count >= 2) break;
  console.log(count++);
}
// ---
let done = false;
for (;;) {
  if (done) { break; }
  done = true;
  console.log(done);
}
// ---
let count = 0;
while (true) {
  console.log(count++);
  if (count > 1) break;
}
// ---
for (const item of [1, 2, 3]) {
  if (item > 1) {
    const twice = item * 2;
    console.log(item); console.log(twice);
  }
}
// ---
const items = [1, 2];
for (let i = 0; i < 2; i++) {
  if (items[i] !== 1) { console.log(i); console.log(items[i]); }
}
// ---
for (let item of [1, 2]) console.log(item);
// ---
for (var key in { a: 1 }) console.log(key);
// ---
for (var i = 0; i < 2; i++) console.log(i);
// ---
let count = 0;
do count++; while (count < 2);
console.log(count);
// ---
for (const item of [1, 2, 3]) {
  if (item > 2) { break; } else { console.log(item); }
}
// ---
for (const item of [1, 2]) {
  if (item === 1) { continue; } else { console.log(item); }
}
// ---
let count = 0;
do {
  if (!(count < 2)) break;
  console.log(count++);
} while (true);
// ---
let count = 0;
while (count++ < 2) {
  console.log(count);
  if (count) { console.log("a"); console.log("b"); }
}
// ---
rows: for (const row of [[1], [2]]) {
  cells: for (const cell of row) { console.log(cell); continue rows; }
}
// ---
for (let i = 2; i > 0; i = i - 1) console.log(i);
// ---
for (let i = 0, size = 2; i < size; i++) { let twice = i * 2; console.log(twice); }
