import { expect, test } from "vitest";
import { Phrase } from "../../dashboard/components/code.js";
import { FindingIndex } from "../../src/report/finding-index.js";
import { groupsOf, siblingRules } from "../../src/report/groups.js";
import { sample } from "./samples.js";

const findings = [
  sample({ id: "a", group: "1", rule: "A", rank: "contrived", kind: "syntax" }),
  sample({ id: "b", group: "2", rule: "B", rank: "contrived", title: "the fix evaluates `f()` twice" }),
  sample({ id: "c", group: "1", rule: "C" }),
];

test("a group is one entry, led by its best finding, whatever the ranks and kinds of the rest", () => {
  expect(groupsOf(findings).map(({ best, rules }) => [best.id, rules])).toEqual([
    ["c", ["C", "A"]],
    ["b", ["B"]],
  ]);
});

test("siblings are the other rules of the same linter and group", () => {
  const elsewhere = sample({ group: "1", rule: "D", tool: { id: "acme", version: "1" } });
  expect(siblingRules(sample({ group: "1", rule: "A" }), [...findings, elsewhere])).toEqual(["C"]);
});

test("a search reads titles and not hazards, and a filtered group is placed by what is left of it", () => {
  const index = new FindingIndex();
  index.add(findings);
  const leaders = (query: object) =>
    index.page(query, { statuses: new Map(), maySee: () => true }).groups.map(({ best }) => best.id);
  expect(leaders({ q: "twice" })).toEqual(["b"]);
  expect(leaders({ q: "reuse-receiver" })).toEqual([]);
  expect(leaders({ rank: "contrived" })).toEqual(["b", "a"]);
});

test("the code in a title stays text on a page", () => {
  expect(`${Phrase({ text: "<i> drops `<b>\x1b`" })}`).toBe(
    '&lt;i&gt; drops <code class="quoted">&lt;b&gt;⟨ESC⟩</code>',
  );
});
