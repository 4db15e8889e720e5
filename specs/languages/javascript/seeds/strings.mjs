const name = "Ann";
console.log("Hi " + name + "!");
// ---
const a = 1, b = 2;
console.log(a + b + " items");
// ---
const name = "Ann";
console.log(`Hi ${name}` + " and " + name.length + '\n');
// ---
console.log("one " + "two");
// ---
const name = "Ann";
console.log(name + "a" + "b", `c` + `d`, "e" + 1);
// ---
console.log(`plain`);
// ---
console.log(`Hi ${"Ann"}`, `${1} item`);
// ---
const name = "Ann";
console.log(`${name}`, `Hi ${`dear ${name}`}`);
// ---
console.log('single', 'say "hi"', 'it\'s');
// ---
const text = " a ";
console.log([text.trimLeft(), text.trimRight()]);
// ---
const text = " a ";
console.log([text["trimLeft"](), text?.trimRight()]);
// ---
const text = "abcdef";
console.log(text.substr(1), text.substr(0));
// ---
const text = "abcdef";
console.log(text.substring(1), text.substring(1, 3));
// ---
const text = "abcdef", start = 1, end = 3;
console.log(text.substring(start, end), text.substring(start));
// ---
const text = "abcdef", size = 2;
console.log(text.substr(0, size), text.substring(0, text.length - 1));
// ---
const text = "abc";
console.log(text.charAt(text.length - 1));
// ---
const text = "abc";
console.log(text.charCodeAt(0), String.fromCharCode(97));
// ---
const text = "abc";
console.log(text.split(""), "de".split(""));
// ---
const text = "a,b,c";
console.log(text.split(",")[0], text.split(",").at(1));
// ---
const text = "a,b,c";
const [first, second] = text.split(",");
console.log(first, second);
// ---
const text = "a-b-c";
console.log(text.split("-").join("+"));
// ---
const text = "7", width = 3;
console.log("0".repeat(width - text.length) + text);
// ---
const text = "7";
console.log(text + ".".repeat(3 - text.length));
// ---
const text = "7";
console.log(("0".repeat(3) + text).slice(-3), (text + ".".repeat(3)).slice(0, 3));
// ---
console.log("a" + "    " + "b", "--------");
// ---
const pad = `    `;
console.log([pad, "   "]);
// ---
console.log("C:\\temp\\new");
// ---
const name = "a";
console.log(`C:\\temp\\${name}`);
// ---
console.log("\x41", `\x42`);
// ---
console.log("\xe9", "\u00e9", `\u{1f600}`);
// ---
console.log("\a\d", 'say \"hi\"');
// ---
const name = "a";
console.log(`\d ${name} \#`);
// ---
const name = "a";
console.log("size ", name, " end");
// ---
console.log(Buffer.from("abc", "UTF-8").toString("utf-8"), Buffer.from("a", "ASCII"));
// ---
console.log(new TextDecoder("UTF8").decode(new Uint8Array([97])));
// ---
const sql = (parts) => parts.join("").trim().split(/\s+/);
console.log(sql`
select a
        from b
`);
// ---
const base = "https://example.com/a/";
console.log(new URL("./b", base).href);
// ---
console.log(new URL("./b", "https://example.com/a/").href);
// ---
console.log(new URL("http://example.org/a").pathname);
// ---
const text = "abcdef";
console.log(text.substr(1, 2));
// ---
const text = "abcdef";
console.log(text.substr(-2), text.slice(text.length - 2));
// ---
const text = "abcdef";
const part = text.substring(2);
console.log(part);
// ---
const text = " ab ";
console.log(text.trim().startsWith("a"), text.trim().endsWith("b"));
// ---
const text = "Ab";
console.log(text.toUpperCase() === "AB", text.toLowerCase() === "Cd");
// ---
const text = "abc", part = "b";
console.log(text.indexOf(part) > -1);
// ---
const size = 2;
console.log("size: " + (size + 1) + " of " + [size].length);
// ---
const name = "Ann";
const text = "Hi, " +
  name +
  ".";
console.log(text);
// ---
const size = 2;
console.log(`${size}`, `${true} ${1n}`, `a${`b`}c`);
// ---
console.log("Hi ${name}");
// ---
console.log(`it's`, `a "b"`, `one\ntwo`);
