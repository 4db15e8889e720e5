import { expect, test } from "vitest";
import { check } from "../../src/hunt/check.js";
import { replay } from "../../src/hunt/replay.js";
import { sample } from "../report/samples.js";
import { collect, subjectFor } from "../support/subjects.js";

const SAME = "The program does the same before and after the fix.";
const RUFF = "ruff@0.16.9";

async function verdictOn(rule: string, text: string, extension = "py", tool = RUFF) {
  const events = await collect(check(await subjectFor(rule, tool, true), { text, extension }));
  return events.find(({ type }) => type === "verdict");
}

test.each([
  ["a function that is never called", "UP018", "x = 1\ndef f():\n    return int(1)\n", "line 3"],
  ["the head of such a function", "UP006", "import typing\ndef f(a: typing.List[int]):\n    pass\n", "line 2"],
  ["the untaken side of `or`", "UP018", "print(2 or int(1))\n", "line 1"],
  ["one of two sites on a line", "UP018", "print(int(2) or int(1))\n", "line 1"],
  ["code after an error", "UP018", "[][0]\nprint(int(1))\nprint(int(2))\n", "lines 2, 3"],
  ["a lambda that became a function", "E731", "f = lambda a: a\n", "line 1"],
  ["a removed statement", "T201", "if not 1:\n    a = 1\n    print()\nb = 2\n", "line 3"],
  [
    "a site whose new import did run",
    "SIM105",
    "def f():\n    try:\n        f()\n    except OSError:\n        pass\n",
    "lines? [2-5, ]+",
  ],
])("a change to %s is unreached", async (_, rule, text, lines) => {
  expect(await verdictOn(rule, text)).toMatchObject({
    verdict: "unreached",
    detail: expect.stringMatching(`^Nothing differed, but the changed code on ${lines} never ran`),
  });
});

test("one site that ran does not vouch for another", async () => {
  expect((await verdictOn("UP018", "print(int(1))\ndef f():\n    return int(2)\n")).detail).toBe(
    "Nothing differed, but the changed code on line 3 never ran. Other changed code did run. Make the program run all of it, and check again.",
  );
});

test.each([
  ["a function that is called", "UP018", "def f():\n    return int(1)\nf()\n"],
  ["a removed import", "F401", "import os\ndef f(): pass\n"],
  ["the whole of a program", "F401", "import os\n"],
  ["a docstring", "D400", 'def f():\n    """Do it"""\n'],
  ["a whole condition, with one arm taken", "SIM108", "if input:\n    a = 1\nelse:\n    a = 2\nprint(a)\n"],
  ["a program that leaves its folder", "UP018", "import os\nprint(os.listdir())\nos.chdir('/')\nos._exit(int(4))\n"],
])("a change to %s is the same", async (_, rule, text) => {
  expect(await verdictOn(rule, text)).toMatchObject({ verdict: "same", detail: SAME });
});

test("a change of layout needs no run", async () => {
  expect(await verdictOn("Q000", "def f():\n    return 'a'\n")).toMatchObject({
    verdict: "same",
    detail: `${SAME} The fix changes only layout or comments.`,
  });
});

test("a stub whose fix parses is unreached", async () => {
  expect(await verdictOn("PYI009", "def f() -> None:\n    pass\n", "pyi")).toMatchObject({
    verdict: "unreached",
    detail: expect.stringContaining("A stub never runs"),
  });
});

test.each(["mjs", "cjs", "ts"])("a .%s program is unreached until it calls the function", async (extension) => {
  const text = "function f(a) {\n  return { a: a };\n}\n";
  const judged = async (rest: string) =>
    (await verdictOn("eslint/object-shorthand", text + rest, extension, "oxlint")).verdict;
  expect([await judged(""), await judged("f(1);\n")]).toEqual(["unreached", "same"]);
});

test("a replay counts a reproducer that makes no difference as gone, reached or not", async () => {
  const finding = { ...sample(), rule: "UP018", program: "def f():\n    return int(1)\n", extension: "py" };
  expect(await replay(await subjectFor("UP018", RUFF), finding)).toMatchObject({ state: "gone", verdict: "same" });
});
