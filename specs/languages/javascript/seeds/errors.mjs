try { throw Error("bad"); } catch (error) { console.log(error.message); }
// ---
const fail = () => { throw TypeError("bad"); };
try { fail(); } catch (e) { console.log(e.name); }
// ---
try { JSON.parse("{"); } catch (error) { console.log("bad"); }
// ---
try { JSON.parse("{"); } catch ({ message }) { console.log("bad"); }
// ---
await Promise.reject(new Error("bad")).catch((err) => console.log(err.message));
// ---
await Promise.reject(new Error("bad")).then(undefined, function (e) { console.log(e.message); });
// ---
function check(x) {
  if (typeof x !== "number") { throw new Error("not a number"); }
}
try { check("a"); } catch (error) { console.log(error.message); }
// ---
function check(x) {
  if (!Array.isArray(x)) { throw new Error("not a list"); }
}
try { check(1); } catch (error) { console.log(error.message); }
// ---
function parse(text) {
  try { return JSON.parse(text); } catch (error) { throw new Error("bad"); }
}
try { parse("{"); } catch (error) { console.log(error.message); }
// ---
function parse(text) {
  try { return JSON.parse(text); } catch (error) { throw new TypeError("bad", {}); }
}
try { parse("{"); } catch (error) { console.log(error.message); }
// ---
class SizeError extends Error {
  constructor(message) { super(); this.message = message; this.name = "SizeError"; }
}
console.log(new SizeError("bad").message);
// ---
class SizeError extends Error {
  constructor(message) { super(message); this.message = message; }
}
console.log(new SizeError("bad").message);
// ---
class SizeError extends Error {
  constructor() { super("bad"); Error.captureStackTrace(this, SizeError); }
}
console.log(new SizeError().message);
// ---
class SizeError extends Error {
  constructor() { super("bad"); Error.captureStackTrace?.(this, this.constructor); }
}
console.log(new SizeError().message);
// ---
try { console.log("work"); } catch (error) { throw error; } finally { console.log("done"); }
// ---
function check(size) { if (size < 0) { new Error("low"); } return size; }
console.log(check(1));
// ---
const errors = { SizeError: RangeError };
try { throw errors.SizeError("bad"); } catch (error) { console.log(error.name); }
// ---
const error = Error("bad");
console.log(error.message);
