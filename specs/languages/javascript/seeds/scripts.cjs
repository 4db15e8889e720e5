const size = 1;
console.log(size);
// ---
"use strict";
const size = 1;
console.log(size);
// ---
"use strict";
function get() {
  "use strict";
  return 1;
}
console.log(get());
// ---
class Box { get() { "use strict"; return 1; } }
console.log(new Box().get());
// ---
const path = require("path");
console.log(path.sep);
// ---
const { sep } = require("node:path");
console.log(sep);
// ---
require("node:path");
console.log("ready");
// ---
exports.size = 1;
console.log(module.exports);
// ---
const size = 1;
exports = { size };
console.log(size);
// ---
console.log(typeof __dirname, __filename.length > 0);
// ---
console.log("\101", "a\40b");
// ---
console.log("\8", "a\9");
// ---
var size = 1;
function grow() { var next = size + 1; return next; }
console.log(grow());
// ---
function total() { return [].slice.call(arguments).map(function (x) { return x + 1; }); }
console.log(Reflect.apply(total, null, [1, 2]));
// ---
function last() { return arguments[arguments.length - 1]; }
console.log(Reflect.apply(last, null, [1, 2]));
// ---
var box = { size: 1, get: function () { return this["size"]; } };
console.log(box.get());
// ---
function pick(x) {
  if (x) { return 1; } else { var size = 2; return size; }
}
console.log(pick(0), pick(1));
// ---
var Box = function (size) { this.size = size; };
Box.prototype.name = function () { return "box"; };
console.log(new Box(1).name());
// ---
console.log(typeof process.version, typeof global.Array);
