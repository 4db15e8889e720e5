const task = Promise.resolve(1);
console.log(await Promise.race([task]));
// ---
const task = Promise.resolve(1);
await Promise.all([task]);
console.log("done");
// ---
const task = Promise.resolve(1);
const [value] = await Promise.all([task]);
console.log(value);
// ---
const task = Promise.resolve(1);
Promise.any([task]).then((value) => console.log(value));
// ---
const task = Promise.resolve(1);
console.log(await Promise.all([...[task, task]]));
// ---
console.log(await 1, await [2]);
// ---
const a = 1, b = 2;
async function total() { return await (a + b); }
console.log(await total());
// ---
const load = async () => ({ size: 1 });
const size = (await load()).size;
console.log(size);
// ---
const load = async () => [1, 2];
const first = (await load())[0];
const second = (await load())[1];
console.log(first, second);
// ---
const size = 1;
async function load() { return Promise.resolve(size); }
console.log(await load());
// ---
const fail = async () => Promise.reject(new Error("bad"));
await fail().catch((error) => console.log(error.message));
// ---
async function fail() { return Promise.reject(new Error("bad")); }
await fail().catch((error) => console.log(error.message));
// ---
const task = Promise.resolve(1);
console.log(await task.then((x) => Promise.resolve(x + 1)));
// ---
async function* walk() { yield Promise.resolve(1); }
for await (const x of walk()) console.log(x);
// ---
const load = async () => Promise.resolve();
console.log(await load());
// ---
const show = () => console.log("later");
Promise.resolve().then(show);
// ---
process.nextTick(() => console.log("later"));
// ---
const show = () => console.log("later");
setTimeout(show);
// ---
setTimeout(() => console.log("later"), 0);
// ---
const a = Promise.resolve(1), b = Promise.resolve(2);
console.log(await Promise.all([await a, b]));
// ---
console.log(await new Promise((resolve) => resolve(1)));
// ---
const task = Promise.reject(new Error("bad"));
console.log(await task.catch(() => { return Promise.resolve(0); }));
// ---
const task = Promise.resolve(1);
await task.then(() => { return Promise.reject(new Error("bad")); }).catch((error) => console.log(error.message));
// ---
try { console.log(await new Promise.resolve(1)); } catch { console.log(1); }
