const text = "a   b";
console.log(/a   b/.test(text));
// ---
const text = "a  b";
console.log(new RegExp("a  b").test(text));
// ---
const text = "a  b";
console.log(/a  +b/.test(text), /a  {1,2}b/.test(text));
// ---
const text = "a=b";
console.log(text.replace(/=b/, ""));
// ---
const text = "a1";
console.log(new RegExp("\\d+", "g").exec(text)[0]);
// ---
const text = "a/b";
console.log(RegExp("a/b").test(text), new RegExp(String.raw`\w`).test(text));
// ---
const text = "a-b";
console.log(/a\-b/.test(text), /[\.a]\!?/.test(text));
// ---
const text = "a1_";
console.log(/[0-9]/.test(text), /[a-zA-Z0-9_]{1,}/.test(text));
// ---
const text = "abc";
console.log(/^ab/.test(text), /bc$/.test(text));
// ---
const box = { name: "abc" };
if (/^a/.test(box.name)) console.log("yes");
// ---
const text = "abc";
if (text.match(/b+/)) console.log("yes");
// ---
const text = "abc", pattern = /b+/;
console.log(pattern.exec(text) ? "yes" : "no", !text.match(pattern));
// ---
const text = "abc";
console.log(/b/.exec(text) !== null, text.search(/b/) !== -1);
// ---
const text = "a-b-c";
console.log(text.replace(/-/g, "+"));
// ---
const text = "a1b22";
console.log(text.replace(/\d+/g, "#"));
// ---
const text = "a,b,c";
console.log(text.replaceAll(/,/gu, "/"));
// ---
const text = "a-b", pattern = new RegExp("-", "g");
console.log(text.replace(pattern, "+"));
// ---
const text = "a1b2", pattern = /\d/g;
let match;
while ((match = pattern.exec(text)) !== null) {
  console.log(match[0]);
}
// ---
const text = "a1b2";
const pattern = /\d/g;
let match;
while ((match = pattern.exec(text))) console.log(match.index);
// ---
console.log(/^[👍]/.test("👍"));
// ---
console.log(new RegExp("[👍a]", "g").test("a"));
// ---
console.log(/\xe9\u00e9/.test("éé"), /\cj/.test("\n"));
// ---
const text = "Ab";
console.log(/[a-zA-Z]+/.test(text), /[aA][bB]/.test(text));
// ---
const text = "ab";
console.log(new RegExp("^A", "i").test(text), new RegExp(/b/).test(text));
// ---
const text = "a b";
console.log(text.split(/\s+/), text.replace(/(\w) (\w)/g, "$2 $1"));
// ---
const text = "abc";
console.log(text.match(new RegExp("b")) !== null, Boolean(/c/.exec(text)));
