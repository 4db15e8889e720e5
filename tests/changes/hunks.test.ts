import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hunksBetween, withHunks } from "../../src/changes/hunks.js";
import { patchBetween } from "../../src/changes/patch.js";
import { gitApart } from "../../src/scan/project/git.js";
import { scratchFolder } from "../report/scratch.js";
import { projectWith } from "../support/projects.js";

const text = fc.string({
  unit: fc.constantFrom("a", "é", "\n", "\n", "\r\n", "\r", " ", "\uFEFF", "\\", "-", "@@"),
  minLength: 1,
  maxLength: 25,
});
const name = fc.constantFrom("a.py", "my dir/naïve file.py", 'tab\t"quoted".py', "back\\slash.py", "日本.py");

test("any hunks of a change make a patch that git applies byte for byte", async () => {
  await fc.assert(
    fc.asyncProperty(name, text, text, fc.func(fc.boolean()), async (file, before, after, isKept) => {
      const sources = new Map([[file, before]]);
      const hunks = hunksBetween(sources, new Map([[file, after]]));
      expect(withHunks(sources, hunks).get(file) ?? before).toBe(after);
      const changed = withHunks(
        sources,
        hunks.filter((_, index) => isKept(index)),
      );
      const patch = patchBetween(sources, changed);
      if (!patch) return;
      const root = projectWith({ [file]: before });
      await gitApart(["apply", "--whitespace=nowarn"], root, scratchFolder(), patch);
      expect(readFileSync(join(root, file), "utf8")).toBe(changed.get(file));
    }),
    { seed: 1, numRuns: 80 },
  );
});

test.each([
  ["each of its lines", (text) => text.replaceAll("'", '"'), 20_001],
  ["their number too", (text) => text.replaceAll("'", "\n"), 1],
])("a fix to a large file that changes %s still gives exact hunks and a patch", async (_, fix, hunkCount) => {
  const before = `${Array.from({ length: 20_000 }, (_, index) => `x = '${index}'\n`).join("")}'no end'`;
  const [sources, changed] = [before, fix(before)].map((text) => new Map([["a.py", text]]));
  const hunks = hunksBetween(sources, changed);
  expect(hunks).toHaveLength(hunkCount);
  expect(withHunks(sources, hunks)).toEqual(changed);
  const root = projectWith({ "a.py": before });
  await gitApart(["apply", "--whitespace=nowarn"], root, scratchFolder(), patchBetween(sources, changed));
  expect(readFileSync(join(root, "a.py"), "utf8")).toBe(fix(before));
});
