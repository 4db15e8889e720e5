import { loadSpecs } from "../../src/linter/specs.js";
import { describeLanguage, type Row } from "./table.js";

const { intended, kin } = loadSpecs([]).find(({ id }) => id === "ruff");
const load = 'def load():\n    print("load ran")\n    return 3\n';
const nameError = (name: string): Row["raises"] => ["NameError", `NameError: name '${name}' is not defined`];
const typeError = (message: string): Row["raises"] => ["TypeError", `TypeError: ${message}`];
const path = (rule: string, operand: string): Pick<Row, "rule" | "program" | "edit"> => ({
  rule,
  program: `import os\nprint(os.path.exists(${operand}))\n`,
  edit: [`os.path.exists(${operand})`, `pathlib.Path(${operand}).exists()`],
});
const rebound = (rule: string, name: string, isLater: boolean): Row => ({
  rule,
  program: `def main():\n${isLater ? "" : `    ${name} = 1\n`}    print(not not 3)\n${isLater ? `    ${name} = 1\n` : ""}main()\n`,
  edit: ["not not 3", `${name}(3)`],
  prints: ["True\n", ""],
  raises: nameError(name),
  is: "name-captured contrived",
});

await describeLanguage("python", "py", {
  facts: { intended, kin },
  rows: {
    twice: {
      rule: "UP032",
      program: `${load}print("{0}{0}".format(load()))\n`,
      edit: ['"{0}{0}".format(load())', 'f"{load()}{load()}"'],
      prints: ["load ran\n33\n", "load ran\nload ran\n33\n"],
      is: "evaluated-twice likely",
    },
    dropped: {
      rule: "UP032",
      program: `${load}print("a".format(load()))\n`,
      edit: ['"a".format(load())', '"a"'],
      prints: ["load ran\na\n", "a\n"],
      is: "operand-dropped likely",
    },
    unwrapped: {
      rule: "FURB103",
      program: 'with open("a", "w") as out:\n    print(out.write("b"))\n',
      edit: ['with open("a", "w") as out:\n    print(out.write("b"))', 'Path("a").write_text("b")'],
      prints: ["1\n", ""],
      is: "operand-dropped likely",
    },
    unguarded: {
      rule: "FURB103",
      program: 'def save(wanted):\n    with open("a", "w") as out:\n        wanted and out.write("b")\n',
      edit: ['with open("a", "w") as out:\n        wanted and out.write("b")', 'Path("a").write_text("b")'],
      prints: ["''\n", "'b'\n"],
      is: "operand-dropped likely",
    },
    merged: {
      rule: "FURB136",
      program: `${load}print(load() if load() < 8 else 8)\n`,
      edit: ["load() if load() < 8 else 8", "min(8, load())"],
      prints: ["load ran\nload ran\n3\n", "load ran\n3\n"],
      is: "evaluated-less contrived",
    },
    regrouped: {
      rule: "UP018",
      program: "print(int(-3) ** 2)\n",
      edit: ["int(-3)", "-3"],
      prints: ["9\n", "-9\n"],
      is: "regrouped likely",
    },
    fusedName: {
      rule: "FURB145",
      program: "def clone(items):\n    return(items)[:]\nprint(clone([1]))\n",
      edit: ["(items)[:]", "items.copy()"],
      prints: ["[1]\n", ""],
      raises: nameError("returnitems"),
      is: "tokens-fused contrived",
    },
    fusedSyntax: {
      rule: "UP018",
      program: "cached = 0\nprint(cached or(bool)())\n",
      edit: ["(bool)()", "False"],
      is: "tokens-fused contrived",
    },
    parentheses: {
      rule: "UP018",
      program: "print((bool)())\n",
      edit: ["bool)()", "False"],
      is: "parentheses-mishandled contrived",
    },
    ownParentheses: {
      rule: "UP034",
      program: "print(((1, 2)))\n",
      edit: ["((1, 2)))", "1, 2)"],
      prints: ["(1, 2)\n", "1 2\n"],
      is: "result-changed likely",
    },
    later: rebound("SIM208", "bool", true),
    laterElsewhere: rebound("FURB136", "max", true),
    earlier: rebound("SIM208", "bool", false),
    earlierElsewhere: rebound("FURB136", "max", false),
    ownVariable: {
      rule: "PLR1736",
      program: "for at, name in enumerate(names):\n    for name in [0]:\n        print(names[at])\n",
      edit: ["names[at]", "name"],
      prints: ["a\n", "0\n"],
      is: "name-captured likely",
    },
    unbound: {
      rule: "FURB142",
      program: "for size in sizes:\n    seen.add(size)\nprint(size)\n",
      edit: ["for size in sizes:\n    seen.add(size)", "seen.update(sizes)"],
      prints: ["2\n", ""],
      raises: nameError("size"),
      is: "name-unbound likely",
    },
    shutIn: {
      rule: "FURB142",
      program: "for size in sizes:\n    seen.add(size + 1)\nprint(size)\n",
      edit: ["for size in sizes:\n    seen.add(size + 1)", "seen.update(size + 1 for size in sizes)"],
      prints: ["2\n", ""],
      raises: nameError("size"),
      is: "name-unbound likely",
    },
    empty: { ...path("PTH110", '""'), prints: ["False\n", "True\n"], is: "result-changed likely" },
    emptySibling: { ...path("PTH112", '""'), prints: ["False\n", "True\n"], is: "result-changed likely" },
    bytes: {
      ...path("PTH110", 'b"a"'),
      prints: ["False\n", ""],
      raises: typeError("argument should be a str object, not <class 'bytes'>"),
      is: "type-assumed contrived",
    },
    descriptor: {
      ...path("PTH110", "0"),
      prints: ["True\n", ""],
      raises: typeError("expected str, bytes or os.PathLike object, not int"),
      is: "type-assumed contrived",
    },
    illTyped: {
      rule: "FURB145",
      program: 'def clone(items: list):\n    return items[:]\nprint(clone("ab"))\n',
      edit: ["items[:]", "items.copy()"],
      prints: ["ab\n", ""],
      raises: ["AttributeError", "AttributeError: 'str' object has no attribute 'copy'"],
      also: { typeError: "Expected `list`" },
      is: "type-assumed contrived",
    },
    takenBack: {
      rule: "FURB105",
      program: 'print(f"\\"", sep="")\n',
      edit: ['f"\\"", sep=""', '"""'],
      also: { fixed: null, attempted: 'print(""")\n' },
      is: "invalid-code likely",
    },
    setOrder: {
      rule: "PLC0208",
      program: "for size in {2, 1}:\n    print(size)\n",
      edit: ["{2, 1}", "(2, 1)"],
      prints: ["1\n2\n", "2\n1\n"],
      is: "result-changed intended",
    },
    setRepeats: {
      rule: "PLC0208",
      program: "last = 1\nfor size in {1, last}:\n    print(size)\n",
      edit: ["{1, last}", "(1, last)"],
      prints: ["1\n", "1\n1\n"],
      is: "result-changed likely",
    },
    otherFile: {
      rule: "UP018",
      program: "import sizes\n",
      edit: ["sizes", "sizes"],
      prints: ["9\n", "-9\n"],
      also: { files: { "sizes.py": "print(int(-3) ** 2)\n" }, fixedFiles: { "sizes.py": "print(-3 ** 2)\n" } },
      is: "regrouped likely",
    },
  },
  together: [
    ["fusedName", "fusedSyntax"],
    ["later", "laterElsewhere"],
    ["unbound", "shutIn"],
    ["unwrapped", "unguarded"],
    ["empty", "emptySibling"],
    ["regrouped", "otherFile"],
  ],
  apart: [
    ["twice", "dropped"],
    ["regrouped", "fusedSyntax", "parentheses"],
    ["earlier", "earlierElsewhere", "later"],
    ["empty", "bytes", "descriptor"],
    ["setOrder", "setRepeats"],
  ],
  plainer: [
    ["print(0 or(a)[:])\n", "or (a)"],
    ["print(0 or a)\n", "cached = 0\nprint(cached or a)"],
    ['use(logged("a"))\n', 'def compute():\n    print("compute ran")\n    return "a"\nuse(compute())'],
    ["list = [1]\nprint(list)\n", "value = [1]\nprint(value)"],
  ],
  louder: [
    ["os.getcwd()\n", "print(os.getcwd())"],
    ["pass\n", 'print("done")'],
  ],
});
