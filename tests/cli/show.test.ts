import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { show } from "../../src/cli/show.js";
import { withStore } from "../../src/jobs/store.js";
import { sample } from "../report/samples.js";
import { captureOutput, freshHome } from "../report/scratch.js";

async function shown(id: string, json = false): Promise<string> {
  freshHome();
  await withStore((store) => {
    for (const id of ["ab12", "ab34"]) store.saveFinding(sample({ id }));
  });
  const output = captureOutput();
  expect(await show(id, { json })).toBe(0);
  return output.stdout;
}

test("a unique prefix in any letter case names a finding", async () => {
  expect(await shown("AB3")).toMatch(/\+ +for line in f:.*before │.*after {2}│.*ab34/s);
});

test("a missing sheet is written again", async () => {
  const { sheet } = JSON.parse(await shown("ab12", true));
  expect(readFileSync(sheet, "utf8")).toContain("`ab12`");
});

test("an ambiguous prefix lists the choices", async () => {
  await expect(shown("ab")).rejects.toThrow(/2 ids start with "ab".*ab12.*ab34/s);
});

test.each(["zz", "%", "a_1", ""])("%j is an unknown id", async (id) => {
  await expect(shown(id)).rejects.toThrow(`No finding has the id "${id}"`);
});
