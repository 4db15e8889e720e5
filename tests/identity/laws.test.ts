import fc from "fast-check";
import { expect, test } from "vitest";
import { identify } from "../../src/identity/identify.js";
import { Language } from "../../src/language/language.js";
import { Traits } from "../../src/language/traits.js";
import { loadSpecs } from "../../src/linter/specs.js";
import { bankedFindings } from "../../src/triage/bank.js";
import { witnessOf } from "./table.js";

const bank = bankedFindings();
const specs = new Map(loadSpecs([]).map((spec) => [spec.id, spec]));
const ids = [...new Set(bank.map(({ language }) => language.id))];
const languages = new Map(await Promise.all(ids.map(async (id) => [id, await Language.load(id)] as const)));
const identityOf = (finding) => identify(finding, languages.get(finding.language.id), specs.get(finding.tool.id));
const gist = ({ group, rank, mechanism }) => ({ group, rank, mechanism });

/** The finding with a change made to each of its texts. */
const changed = (finding, change) => ({
  ...finding,
  program: change(finding.program),
  fixed: finding.fixed && change(finding.fixed),
  attempted: finding.attempted && change(finding.attempted),
  after: finding.after && { ...finding.after, stderr: change(finding.after.stderr) },
});

test("every banked finding has the identity that its witness gives", () => {
  for (const finding of bank) expect(finding, finding.id).toMatchObject(identityOf(finding));
});

test("renaming one of a program's variables changes neither its group nor its rank", () => {
  const scripts = bank.filter(({ language }) => ["python", "javascript"].includes(language.id));
  fc.assert(
    fc.property(fc.constantFrom(...scripts), fc.nat(), (finding, choice) => {
      const language = languages.get(finding.language.id);
      const tree = language.parse({ text: finding.program, extension: finding.extension });
      const traits = Traits.of(language);
      const own = tree
        .find("binding")
        .filter((node) => !tree.enclosing(traits.spec.nodes.import, node))
        .filter(({ text }) => /^[a-z]+$/.test(text) && !traits.isWellKnown(text))
        .filter(({ text }) => !new RegExp(`\\.${text}\\b`).test(finding.program));
      fc.pre(own.length > 0);
      const name = new RegExp(`\\b${own[choice % own.length].text}\\b`, "g");
      const renamed = changed(finding, (text) => text.replace(name, "zebra"));
      expect(gist(identityOf(renamed)), finding.id).toEqual(gist(finding));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a title and a sentence say what is wrong, and keep a program's backticks inside their span", () => {
  const row = { rule: "r", prints: ["a\n", "b\n"], is: "evaluated-twice likely" } as const;
  const program = "console.log(queue.pop(`a`));\n";
  const witness = witnessOf({ ...row, program, edit: ["queue.pop(`a`)", "queue.pop(`a`) && queue.pop(`a`)"] }, "mjs");
  expect(identify(witness, languages.get("javascript"), { id: "t" })).toMatchObject({
    title: "the fix evaluates `` queue.pop(`a`) `` twice",
    summary: expect.stringMatching(/^The fix turns .*, and the program prints `b` instead of `a`\.$/),
  });
});
