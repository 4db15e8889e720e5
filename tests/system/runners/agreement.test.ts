import { describe, expect, test } from "vitest";
import { projectWith } from "../../support/projects.js";
import { addNodeModules, addPythonPackages, PYTEST } from "./packages.js";
import { refereeOf, SECONDS, withFiles } from "./support.js";

describe("where the results do not match the runner's totals", () => {
  const PRINTS_A_RESULT = 'console.log("ok 9 not a test");';
  function tapeProject(lib: string) {
    const root = projectWith({
      "lib.js": lib,
      "a.js": 'require("tape")("a", (t) => { t.pass(); t.fail(); require("./lib.js"); t.end(); });',
    });
    addNodeModules(root);
    return root;
  }

  test.each(["tape a.js", "(cd . && tape a.js) && true"])("%s is refused with both figures", async (command) => {
    await expect(refereeOf(tapeProject(PRINTS_A_RESULT), command)).rejects.toMatchObject({
      exitCode: 3,
      message: expect.stringContaining("counts 1 passed and 1 failed, but fixhunt read 2 passed and 1 failed"),
    });
  });

  test("a fix does not pass, though every trusted test does", async () => {
    const referee = await refereeOf(tapeProject(""), "tape a.js");
    expect(await referee.passes(withFiles({ "lib.js": PRINTS_A_RESULT }))).toBe(false);
  });
});

test("a status of 0 beside a failure is refused, unless it is that of a later command", async () => {
  const root = projectWith({
    "lib.js": "",
    "test/a.js": 'it("good", () => {}); it("bad", () => { throw new Error(); });',
  });
  addNodeModules(root);
  await expect(refereeOf(root, "mocha --pass-on-failing-test-suite")).rejects.toThrow(
    "exits with status 0, but fixhunt read 1 passed and 1 failed",
  );
  expect((await refereeOf(root, "mocha | cat")).failing).toEqual(["bad"]);
});

test("an error outside the tests is a change, though one test already fails", async () => {
  const root = projectWith({
    "lib.js": "",
    "a.test.js": 'it("good", async () => { await import("./lib.js"); }); it("bad", () => { throw new Error(); });',
  });
  addNodeModules(root);
  const referee = await refereeOf(root, "vitest run --globals");
  const changes = await referee.judge(withFiles({ "lib.js": 'Promise.reject(new Error("late"));' }));
  expect(changes).toMatchObject([{ now: "fails", error: expect.stringContaining("late") }]);
});

test("a script that prints several TAP streams is read whole", async () => {
  const tests = (name: string) => `require("node:test")("${name}", () => {});`;
  const root = projectWith({ "a.js": tests("a"), "b.js": tests("b") });
  expect((await refereeOf(root, "for file in a b; do node $file.js; done")).trusted()).toEqual(["a", "b"]);
});

test("a run says so where the runner cannot leave a failing test out", async () => {
  const root = projectWith({
    "a.js": 'const test = require("node:test"); test("good", () => {}); test("bad", () => { throw new Error(); });',
  });
  const referee = await refereeOf(root, "node a.js");
  expect(await referee.runPassing({}, SECONDS)).toMatchObject({ hasFailingTests: true });
});

test("pytest is judged past a coverage threshold, and refused where a report is lost", async () => {
  const root = projectWith({
    "lib.py": "def used():\n    return 1\ndef unused():\n    return 2\n",
    "test_a.py": "import lib\ndef test_used(): assert lib.used() == 1\ndef test_loads(): pass\n",
    "more/test_b.py": "seen = []\ndef test_bad(): seen.append(1); assert False\ndef test_needy(): assert seen\n",
    "both.sh": "python -m pytest more; python -m pytest test_a.py\n",
  });
  addPythonPackages(root, PYTEST);

  for (const command of [
    "python -m pytest test_a.py --cov lib --cov-fail-under 100",
    "coverage run -m pytest test_a.py && coverage report --fail-under 100",
  ]) {
    const referee = await refereeOf(root, command);
    expect([referee.trusted().length, referee.unstarted]).toEqual([2, []]);
    expect(await referee.runPassing({}, SECONDS)).toMatchObject({ hasFailingTests: false });
    const changes = await referee.judge(withFiles({ "lib.py": "def used(): return 2\ndef unused():\n    pass\n" }));
    expect(changes).toMatchObject([{ test: "test_a::test_used", now: "fails" }]);
  }

  await expect(refereeOf(root, "sh both.sh")).rejects.toThrow(/counts 3 passed and 1 failed.*read 2 passed and 0/);

  // A test that needs the failing one is left out with it.
  const { tests, hasFailingTests } = await (await refereeOf(root, "python -m pytest")).runPassing({}, SECONDS);
  expect([[...tests.keys()], hasFailingTests]).toEqual([["test_a::test_used", "test_a::test_loads"], false]);
});
