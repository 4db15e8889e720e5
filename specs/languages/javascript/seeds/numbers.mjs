const base = 2, power = 3;
console.log(Math.pow(base, power));
// ---
const a = 1, b = 2;
console.log(Math.pow(a + b, 2), -Math.pow(2, -b));
// ---
console.log(Math.pow(2, Math.pow(2, 2)).toFixed(1));
// ---
console.log(parseInt("101", 2), parseInt("17", 8));
// ---
console.log(Number.parseInt("ff", 16), parseInt(`11`, 2));
// ---
const text = "12";
console.log(parseInt(text), parseFloat(text));
// ---
const text = "12";
console.log(parseInt(text, 10));
// ---
const size = 2;
console.log(isNaN(size), isFinite(size));
// ---
console.log(NaN, Infinity, -Infinity);
// ---
console.log(1.0, 2.50, 3., 1.0e3);
// ---
console.log(.5, -.25);
// ---
console.log(1.0.toFixed(1));
// ---
console.log(0XFF, 0xab, 1E3, 0B11, 0xffn);
// ---
console.log(1000000, 12345.678901, 1234567n);
// ---
console.log(1_0000, 0xAB_C_DE, 0b1010_10101, 0.000_0001);
// ---
const price = 2.6;
console.log(price.toFixed());
// ---
console.log(BigInt(12), BigInt("34"));
// ---
console.log(BigInt(0xff), BigInt("-5"), BigInt(-3) * 2n);
// ---
const size = 2.6;
console.log(size | 0, size >> 0);
// ---
const size = 2.6;
console.log(~~size);
// ---
let size = 2.6;
size |= 0;
console.log(size);
// ---
const a = 1, b = 2;
console.log(a > b ? a : b, a <= b ? a : b);
// ---
const size = 70;
console.log(size > 50 ? 50 : size);
// ---
const size = -2;
console.log(size < 0 ? -size : size);
// ---
const size = -2, limit = 1;
console.log(size > limit || size < -limit);
// ---
const size = 1;
console.log(Math.log(size) * Math.LOG10E, Math.log(size) / Math.LN2);
// ---
const a = 3, b = 4;
console.log(Math.sqrt(a * a + b * b));
// ---
const a = -3;
console.log(Math.sqrt(a ** 2));
// ---
const numbers = (text) => [+text, 1 * text, text - 0];
console.log(numbers("12"));
// ---
const size = 12;
console.log("" + size, size + "");
// ---
function label(size) {
  size += "";
  return size;
}
console.log(label(12));
// ---
const items = [1, 2];
if (~items.indexOf(2)) console.log("found");
// ---
const size = 2;
console.log(new Number(size).toFixed(1), new String(size) + "a");
// ---
const start = new Date(0);
console.log(new Date(start.getTime()));
// ---
console.log(new Date().getTime() > 0, new Date().valueOf() > 0);
// ---
console.log(+new Date() > 0, Number(new Date()) > 0);
// ---
const start = 0;
console.log(new Date() - start > 0);
// ---
const size = 7;
console.log(Math.min(0, Math.max(10, size)));
// ---
const a = 1, b = 2, c = 3;
console.log(Math.max(a, Math.max(b, c)));
// ---
const size = 2;
console.log(size * -1, size / -1);
// ---
const radius = 2;
console.log((3.14159 * radius).toFixed(2));
// ---
let size = 0;
size += size + 1;
console.log(size);
// ---
const size = 2;
console.log(size * 0);
// ---
console.log(2 ^ 8);
// ---
const size = 2;
console.log(Math.pow(size, 0.5), Math.pow(-size, 2), 1 + Math.pow(size, size + 1));
// ---
const size = 2.6;
console.log(parseInt(String(size), 10), Number.parseFloat("1.5"));
// ---
console.log(new Boolean(true).valueOf(), new Number(1).toFixed(1));
// ---
const sizes = { low: NaN, high: Infinity, parseFloat };
console.log(sizes.low, sizes.high, sizes.parseFloat("1.5"));
// ---
console.log(Date().length > 0, Object(1).valueOf());
