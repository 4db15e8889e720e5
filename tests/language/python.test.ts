import { describe, expect, test } from "vitest";
import { slice } from "../../src/language/slice.js";
import { subjectFor } from "../support/subjects.js";
import { containment } from "./containment.js";

const { language, runner } = await subjectFor("F541", "ruff");
const py = (text) => ({ text, extension: "py" });
const alone = async (...texts) =>
  (await runner.runBatch(texts.map((text) => ({ original: py(text), fixed: null })))).map(([run]) => run);

describe("the harness sees what a plain run sees", () => {
  test.each([
    "print('é', 1)",
    "import sys; print(1); sys.exit(3)",
    "exit('failed')",
    "import json; json.loads('{')",
    "try:\n    1 / 0\nexcept Exception as e:\n    raise KeyError('a\\nb') from e",
    "import os; os.mkdir('d'); open('d/f', 'wb').write(b'\\xff'); kept = open('g', 'w'); kept.write('x')",
    "print(__name__, __doc__)",
  ])("%s", async (text) => {
    const [screened] = await alone(text);
    expect({ ...screened, stderr: "" }).toEqual({ ...(await runner.run(py(text), 0, 10)), stderr: "" });
  });
});

test("a program that loops, blocks or kills the harness costs only its own slot", async () => {
  const hostile = [
    "while True: pass",
    "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
    "import os; os.read(os.pipe()[0], 1)",
    "import os; os._exit(7)",
    "x = bytearray(2 ** 32)",
    "(",
  ];
  const runs = await alone(...hostile.flatMap((text) => [text, "print('fine')"]));
  expect(runs.filter((_, index) => index % 2 === 0).map((run) => run?.status)).toEqual([
    "hang",
    "hang",
    "hang",
    7,
    1,
    undefined,
  ]);
  expect(runs.filter((_, index) => index % 2 === 1).map((run) => run?.stdout)).toEqual(hostile.map(() => "fine\n"));
});

containment(() => runner, py, {
  neighbour: (name) => `import os
assert os.system("sleep 0.02") == 0 and not os.path.lexists("left") and bytes(2 ** 27)
for folder in (".", "/tmp", "/dev/shm"): os.write(os.open(f"{folder}/${name}", 66), bytes(9000))
print("${name}")`,
  loop: "while True: pass",
  fillProcesses: (seconds) => `import os\nwhile True: os.posix_spawnp("sleep", ["sleep", "${seconds}"], {})`,
  shell: (script) => `import os\nos.system(${JSON.stringify(script)})`,
  fillMemory: "import sys\nsys.kept = []\nwhile True: sys.kept.append(bytes(2 ** 26))",
  flood: (stream) => `import sys\nwhile True: print("x" * 10 ** 5, file=sys.${stream})`,
  more: {
    forks: "import os; os.fork(); print('twice')",
    "forks without end": "import os\nwhile True: os.fork()",
    "starts threads without end":
      "from threading import *\nwhile True: Thread(target=Event().wait, daemon=True).start()",
  },
});

test("one program's traces do not reach the next", async () => {
  const [, second] = await alone(
    "import builtins, os, sys\nbuiltins.left = 1\nos.environ['LEFT'] = '1'\nsys.modules['left'] = object()\nos.mkdir('d')\nos.chdir('d')",
    "import builtins, os, sys\nprint(hasattr(builtins, 'left'), 'LEFT' in os.environ, 'left' in sys.modules, os.listdir())",
  );
  expect(second.stdout).toBe("False False False []\n");
});

test.each([
  ["for key, value in table.items():\n    ...\n", "a 1\nb 2\n"],
  ['with open("rows.txt") as f:\n    first = f.readline()\n', "a\n\n"],
  ["def double(x):\n    return x * 2\n", "6\n"],
  ["if ready:\n    return Path('a/b').name\n", "b\n"],
  [">>> len(items)\n3\n", "3\n"],
  ['Sizes: TypeAlias = "list[int]"\nNumber = Union[int, float]\nOptional[int]\nx = 1\n', "1\n"],
  ["import thirdparty.tools\nx = 1\n", "1\n"],
])("a fragment is made to run and print: %j", async (fragment, stdout) => {
  const [best] = await alone(language.module.complete(py(fragment), language)[0]);
  expect(best).toMatchObject({ status: 0, stdout });
});

test.each([
  ["\uFEFF", "x = 1\n"],
  [
    "\uFEFF# Licence\r\n\r\n'''Notes.\r\n'''\r\n\r\nfrom __future__ import (\r\n    annotations,\r\n)\r\n",
    "import os\r\n",
  ],
  ["#!/usr/bin/env python\n# coding: utf-8\n", "# A comment\nx = 1\n"],
])("new lines go after %j", (preamble, rest) => {
  expect(language.topOf(preamble + rest)).toBe(preamble.length);
});

test("a file is cut into statements that keep what they use", () => {
  const pieces = slice(language, py("import re\nimport os\nword = 'a'\ndef f():\n    print(re.escape(word))\n"));
  expect(pieces.map(({ text }) => text)).toContain("import re\nword = 'a'\nprint(re.escape(word))\n");
});

test("a fragment of a stub gets only its imports", () => {
  const text = "import thirdparty\nlimit = 3\ndef load(size: Optional[Size]) -> None: ...\n";
  expect(language.module.complete({ text, extension: "pyi" }, language)).toEqual([
    `from typing import Optional\n${text}`,
  ]);
});
