import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { createRandom } from "../../src/core/random.js";
import { Focus } from "../../src/generate/focus.js";
import { lesserMutants, mutate, seedFrom } from "../../src/generate/mutation.js";
import { Arsenal, Mutator } from "../../src/generate/mutator.js";
import { Language } from "../../src/language/language.js";
import { languageFile } from "../../src/language/spec.js";
import { sitesOf } from "../../src/language/step.js";

describe.each(readdirSync(packagePath("specs", "languages")))("the hazards of %s", async (id) => {
  const language = await Language.load(id);
  const { hazards, lists } = Arsenal.of(language);
  const focus = new Focus(language, { text: "a", extension: language.spec.extensions[0] }, "b");

  test("have distinct ids, and rules that the grammar accepts", () => {
    expect(new Set(hazards.map(({ hazard }) => hazard.id)).size).toBe(hazards.length);
    for (const { step } of hazards.flatMap(({ steps }) => steps)) expect(() => sitesOf(step, focus)).not.toThrow();
  });

  test("use only placeholders that exist", () => {
    const known = ["it", "node", "documented", ...Object.keys({ ...lists, ...focus.lists() })];
    const used = hazards.flatMap(({ steps }) =>
      steps.flatMap(({ forms }) => forms.flatMap((form) => form.placeholders)),
    );
    expect(used.filter((name) => !known.includes(name) && !/^(\d|[A-Z]+)$/.test(name))).toEqual([]);
  });

  test("name no rule", () => {
    expect(readFileSync(languageFile(id, "hazards.yaml"), "utf8")).not.toMatch(/\b[A-Z]{1,5}\d{3,4}\b/);
  });
});

test("every mutation can be undone, also after its mutant has become a seed", async () => {
  const language = await Language.load("python");
  const text = "rows = [1, 2]\nfor row in list(rows):\n    print(row)\n";
  const seed = {
    text,
    unmutated: text,
    extension: "py",
    source: "pool",
    fixed: text.replace("list(rows)", "rows"),
    inherited: [],
  };
  const random = createRandom(1);
  const mutator = new Mutator(Arsenal.of(language), seed, [], random);
  for (let count = 0; count < 200; count++) {
    const mutant = mutate(language, seed, [mutator.next(random, () => 1)]);
    expect(lesserMutants(language, mutant)[0].text).toBe(text);
    expect(mutate(language, seedFrom(language, mutant, ""), []).text).toBe(text);
  }
});
