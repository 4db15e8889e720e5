import { expect, test } from "vitest";
import { examine } from "../../src/hunt/examine.js";
import { subjectFor } from "../support/subjects.js";

const found = async (rule: string, tool: string, text: string, extension = "py") =>
  (await examine(await subjectFor(rule, tool), { text, extension })).finding;

const REPORT = `"""Monthly report."""
import json


def collect(rows):
    # Names that were seen.
    names = set()
    totals = {"count": 0}
    for row in rows:
        totals["count"] += 1
    for label in ("north", "south"):
        names.add(label)
    print(json.dumps(totals))
    return label


if __name__ == "__main__":
    print(collect([{"id": 1}, {"id": 2}]))
`;

test("a long program, its short form and that in another style are one finding, of a few lines", async () => {
  const short = 'seen = set()\nfor word in "ab":\n    seen.add(word)\nprint(word)\n';
  const styled = "list = set( )  # all\r\n\r\nfor x in ('ab'):\r\n\tlist.add(\r\n\t\tx\r\n\t)\r\nprint( x )\r\n";
  const [long, ...others] = await Promise.all([REPORT, short, styled].map((it) => found("FURB142", "ruff@0.9.6", it)));
  expect(long).toMatchObject({ rank: "likely", mechanism: "name-unbound" });
  expect(long.program.trimEnd().split("\n").length).toBeLessThanOrEqual(6);
  expect(others.map(({ id, rank }) => [id, rank])).toEqual(others.map(() => [long.id, "likely"]));
});

test("a trigger that the bug needs makes it contrived, and one that it does not need is polished away", async () => {
  const [needed, spare] = await Promise.all([
    found("UP018", "ruff@0.9.6", "print(0 or(bool)())\n"),
    found("UP018", "ruff@0.9.6", "print(0 or(int(-3) ** 2))\n"),
  ]);
  expect(needed).toMatchObject({ rank: "contrived", mechanism: "tokens-fused" });
  expect(needed.attempted).toContain("orFalse");
  expect(spare).toMatchObject({ rank: "likely", mechanism: "regrouped", program: "print(int(-3) ** 2)\n" });
});

test("a silent reproducer gets a variable for its literal, and prints on both sides", async () => {
  const finding = await found("unicorn/prefer-spread", "oxlint@1.100.0", "null?.items.slice();\n", "mjs");
  expect(finding).toMatchObject({
    rank: "likely",
    program: "const value = null;\nconsole.log(value?.items.slice());\n",
    before: { stdout: "undefined\n" },
    after: { error: "TypeError" },
  });
});

test("one rule has an intended change and a bug", async () => {
  const loop = (items: string) => `last = 1\nfor size in {${items}}:\n    print(size)\n`;
  const findings = await Promise.all(["2, last", "1, last"].map((it) => found("PLC0208", "ruff@0.5.2", loop(it))));
  expect(findings.map(({ rank }) => rank)).toEqual(["intended", "likely"]);
});
