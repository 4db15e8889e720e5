import { describeLanguage, type Row } from "./table.js";

const test = (operand: string, message: string, is: Row["is"], also?: Row["also"]): Row => ({
  rule: "starts-with",
  program: `const name = ${operand};\nconsole.log(/^a/.test(name));\n`,
  edit: ["/^a/.test(name)", 'name.startsWith("a")'],
  prints: ["false\n", ""],
  raises: ["TypeError", `TypeError: ${message}`],
  also,
  is,
});
const printed = (before: string, after: string, is: Row["is"]): Row => ({
  rule: "spacing",
  program: "console.log(show(a+1));\n",
  edit: ["a+1", "a + 1"],
  prints: [before, after],
  is,
});
const loose = { rule: "strict-equality", program: "console.log(size == 1 + extra);\n" };

await describeLanguage("javascript", "mjs", {
  facts: { intended: [{ rules: ["strict-equality"], reason: "It ends coercion." }] },
  rows: {
    comment: {
      rule: "useless-return",
      program: "function run() {\n  work(); // note\n  return;\n}\n",
      edit: ["\n  return;\n", ""],
      is: "comment-mishandled likely",
    },
    commentElsewhere: {
      rule: "trim",
      program: "text. // note\ntrimLeft();\n",
      edit: ["\ntrimLeft", "trimStart"],
      is: "comment-mishandled contrived",
    },
    noSemicolons: {
      rule: "spread",
      program: "const tags = load()\nArray.from(tags).forEach(show);\n",
      edit: ["Array.from(tags)", "[...tags]"],
      is: "statements-joined likely",
    },
    idleTemplate: {
      rule: "empty-export",
      program: "load()\nexport {};\n`a`;\n",
      edit: ["export {};\n", ""],
      is: "statements-joined contrived",
    },
    optionalChain: {
      rule: "spread",
      program: "console.log(null?.items.slice());\n",
      edit: ["null?.items.slice()", "[...null?.items]"],
      prints: ["undefined\n", ""],
      raises: ["TypeError", "TypeError: undefined is not iterable"],
      is: "raises likely",
    },
    missing: test("undefined", "Cannot read properties of undefined (reading 'startsWith')", "type-assumed likely"),
    object: test("{}", "name.startsWith is not a function", "type-assumed contrived", { typeError: "Not a string." }),
    rebound: {
      rule: "number-properties",
      program: 'const Number = "12";\nconsole.log(parseFloat("1"));\n',
      edit: ["parseFloat", "Number.parseFloat"],
      prints: ["1\n", ""],
      raises: ["TypeError", "TypeError: Number.parseFloat is not a function"],
      is: "name-captured contrived",
    },
    ownMethod: {
      rule: "flat",
      program: "class Maybe { flatMap(step) {} }\nconsole.log(new Maybe().flatMap(same));\n",
      edit: ["flatMap(same)", "flat()"],
      prints: ["undefined\n", ""],
      raises: ["TypeError", "TypeError: (intermediate value).flat is not a function"],
      is: "name-assumed contrived",
    },
    twice: {
      rule: "includes",
      program: "console.log(queue.shift().indexOf(1) !== -1);\n",
      edit: ["queue.shift().indexOf(1) !== -1", "queue.shift() != null && queue.shift().includes(1)"],
      prints: ["true\n", "false\n"],
      is: "evaluated-twice likely",
    },
    spills: {
      rule: "includes",
      program: "console.log(items.indexOf(1) === -1 === done);\n",
      edit: ["items.indexOf(1) === -1", "items.includes(1) && true"],
      prints: ["true\n", "false\n"],
      is: "regrouped likely",
    },
    purpose: { ...loose, edit: ["==", "==="], prints: ["true\n", "false\n"], is: "result-changed intended" },
    besidePurpose: { ...loose, edit: ["==", "=== ==="], is: "invalid-code likely" },
    source: printed("()=> a+1\n", "()=> a + 1\n", "printed-form contrived"),
    value: printed("Map(1) { 'a' => 1 }\n", "Map(1) { 'a' => 2 }\n", "result-changed likely"),
    typeName: printed("function\n", "object\n", "result-changed likely"),
  },
  together: [["missing", "object"]],
  apart: [
    ["comment", "commentElsewhere"],
    ["noSemicolons", "optionalChain"],
    ["twice", "spills"],
    ["source", "value"],
  ],
  plainer: [
    ["null?.items.slice();\n", "const value = null;\nvalue?.items"],
    ['"before"\nrun();\n', 'console.log("before")'],
    ["run()\n", "run();"],
  ],
  louder: [["items.slice();\n", "console.log(items.slice())"]],
});
