import { expect, test, vi } from "vitest";
import { replay } from "../../src/hunt/replay.js";
import { confirm } from "../../src/oracle/confirm.js";
import { sample } from "../report/samples.js";
import { subjectFor } from "../support/subjects.js";

const judge = async (rule, text, unsafe = false) =>
  confirm(await subjectFor(rule, "ruff@0.16.9", unsafe), { text, extension: "py" });

// The unsafe fix of this rule removes each `print(...)` statement, which gives any difference on demand.
test.each([
  ["value", "print(1)\n"],
  ["files", "print(end=open('log', 'w').write('x') * '')\n"],
  ["status", "codes = [3]\nprint(end=codes.pop() * '')\nraise SystemExit(len(codes))\n"],
  ["error", "items = []\nprint(end=items.append(1))\nitems[0]\n"],
  ["hang", "items = [1]\nwhile items:\n    print(end=items.clear())\n"],
])("a change of %s is a finding, with its safety label", async (change, text) => {
  expect((await judge("T201", text, true)).evidence).toMatchObject({ kind: "behaviour", change, labelledSafe: false });
});

test("an original that raises is accepted, and another type of error is a difference", async () => {
  const { evidence } = await judge("T201", "print([][0])\n{}[0]\n", true);
  expect([evidence.before.error, evidence.after.error]).toEqual(["IndexError", "KeyError"]);
});

test("an order that depends on the hash seed is flaky, even where the versions also differ", async () => {
  expect((await judge("T201", "print({'a', 'b'})\n", true)).verdict).toBe("flaky");
});

test("a program that does not compile is invalid, although it parses", async () => {
  expect(await judge("F541", "return f'a'\n")).toMatchObject({
    verdict: "invalid",
    detail: expect.stringContaining("outside function"),
  });
});

test.each([
  ["T201", "print(1)\n", "only an unsafe fix"],
  ["F541", "print(1)\n", "reports nothing"],
])("%s says why it fixed nothing", async (rule, text, why) => {
  expect(await judge(rule, text)).toMatchObject({ verdict: "unfixed", detail: expect.stringContaining(why) });
});

test("a replay that sees what was confirmed runs each version once, and one that sees anything else starts afresh", async () => {
  const subject = await subjectFor("T201", "ruff@0.16.9", true);
  const program = { text: "print(1)\n", extension: "py" };
  const { evidence } = await confirm(subject, program);
  const finding = sample({ ...evidence, rule: "T201", program: program.text });
  const run = vi.spyOn(subject.runner, "run");
  expect([(await replay(subject, finding)).state, run.mock.calls.length]).toEqual(["reproduces", 2]);
  const coinFlip = { ...finding, program: "print({'a', 'b'})\n" };
  expect(await replay(subject, coinFlip)).toMatchObject({ state: "unjudged", verdict: "flaky" });
});
