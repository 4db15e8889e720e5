import { expect, test } from "vitest";
import { EVERY_TOKEN, probing } from "../support/probes.js";

const python = await probing("python", "main.py");

test("a probe on every token leaves a program working", async () => {
  const text = `"""Doc."""
from __future__ import annotations
import enum, functools as tools
count = 0
class Colour(enum.Enum):
    RED = 1; BLUE = 2
@tools.lru_cache(maxsize=None)
def bump(step: int = 1, *rest, **more) -> int:
    "Bumps."
    global count
    count += step
    def inner():
        nonlocal step
        step -= 1
    inner()
    return count, *rest
if (n := bump(2, 3)): first, *others = n
del others[0]
for i in range(2): pass
else: "-".join(map(str, n))
print(__doc__, bump.__doc__, list(Colour), f"{first = } {first or 1}", [x for x in n if x > 2], 1 < 2 < 3)
`;
  const { stdout, reasons } = await python.run(text, EVERY_TOKEN);
  expect(stdout).toBe("Doc. Bumps. [<Colour.RED: 1>, <Colour.BLUE: 2>] first = 2 2 [3] True\n");
  expect(reasons).toEqual(["No probe fits into this code, which may be skipped when the code around it runs."]);
});

test("a probe fires only when its own piece of code runs", async () => {
  const text = `globals().update({"y" "es": lambda *a: a and a[0] or 1, "n" "o": lambda *a: a and a[0]})
yes() or no()
x = no() if not yes else yes()
@no
def uncalled(no1, b=no, *, c: no = 1):
    return no
@yes
def called(yes1=yes):
    """Documented."""
    yes()
called()
async def no2(): pass
unused = lambda no3: no
[no for _ in [] if no]
(no for _ in [yes])
assert yes, no
2 < 1 < no
if yes: pass
elif no: pass
else:
    "".join(no)
try: yes()
except KeyError as no4: pass
class yes2:
    field = yes
    def method(self, no5): ...
`;
  expect(await python.mislabelled(text)).toEqual([]);
});

test("a function that has only a docstring keeps it, and shows when it is called", async () => {
  const text = 'def f(changed):\n    """Doc."""\ndef g(changed): "Other."\nprint(f(1), f.__doc__)\n';
  expect(await python.run(text, /changed/g)).toMatchObject({ stdout: "None Doc.\n", labels: [true, false] });
});

test("a line that only seems removed, because its block moved out, leaves no probe at the old depth", async () => {
  const original =
    "def f(a):\n    if a:\n        return a == b'x'\n    else:\n        return a == 'x'\n\nprint(f(0))\n";
  const fixed = 'def f(a):\n    if a:\n        return a == b"x"\n    return a == "x"\n\n\nprint(f(0))\n';
  expect(await python.printed(original, fixed)).toBe("False\n");
  const moved = "if 1:\n    if 1:\n        a = 1\n        b = 2\n    c = 3\nprint(1)\n";
  expect(await python.printed(moved, "if 1:\n    a = (\n        1)\n    c = 3\nprint(1)\n")).toBe("1\n");
});

test.each([
  ["an import above a function", "import os\ndef f(): pass\n", "def f(): pass\n", []],
  ["a statement that ran", "if 1:\n    a = 1\n    pass\nb = 2\n", "if 1:\n    a = 1\nb = 2\n", []],
  ["the end of a branch not taken", "if 0:\n    a = 1\n    pass\nb = 2\n", "if 0:\n    a = 1\nb = 2\n", [3]],
  ["a statement with its comment", "if 0:\n    a = 1\n    # Why\n    pass\nb = 2\n", "if 0:\n    a = 1\nb = 2\n", [3]],
  ["a decorator", "import functools\n@functools.cache\ndef f(): pass\n", "import functools\ndef f(): pass\n", [2]],
  ["the end of an untaken side", "d = {}\nprint(1 or d.keys(), 2)\n", "d = {}\nprint(1 or d, 2)\n", [2]],
  ["the end of a lambda", "d = {}\nlen([lambda: d.copy()])\n", "d = {}\nlen([lambda: d])\n", [2]],
])("the removal of %s is judged where it was", async (_, original, fixed, missed) => {
  expect(await python.reach(original, fixed)).toMatchObject({ changes: 1, missed, unmeasured: [] });
});

test("a run that the probes disturb does not show that code never ran", async () => {
  const text = "assert len(open(__file__).read()) < 99\nprint(int(1))\n";
  expect(await python.reach(text, text.replace("int(1)", "1"))).toMatchObject({
    missed: [],
    unmeasured: [{ line: 2, why: "The program does not run in the same way with probes in it." }],
  });
});
