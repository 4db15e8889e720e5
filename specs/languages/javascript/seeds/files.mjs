const files = { readFileSync: (name, encoding) => Buffer.from("[1]").toString(encoding) };
console.log(JSON.parse(files.readFileSync("a.json")), files.readFileSync("b.txt", "utf-8"));
// ---
const files = { readFile: async (name, options) => "[1]" };
console.log(JSON.parse(await files.readFile("a.json", { encoding: "utf8" })));
// ---
const files = { readFileSync: (name, encoding) => "[1]" };
const data = files.readFileSync("a.json", "utf8");
console.log(JSON.parse(data));
