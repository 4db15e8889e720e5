import { UnjudgedError } from "../../core/errors.js";
import { fill } from "../../core/template.js";
import { applyEdits, replacement } from "../../language/edit.js";
import type { Scanner } from "../scanner.js";
import { unstartedWords } from "../testing/unstarted.js";

export const PLANTED = "fixhunt planted this failure";

/** Makes every source that a fix would change fail to load. Tests that do not notice cannot judge those fixes. */
export async function proveThatTestsLoad(scanner: Scanner): Promise<void> {
  const { workspace, fixer, referee, tally } = scanner;
  const { language, spec, sources } = workspace;
  const changed = await fixer.apply({ inSources: fixer.rules, inTests: [] });
  if (changed.size === 0) return;
  const planted = [...changed.keys()].map((file) => {
    const text = sources.get(file) ?? "";
    const top = language.topOf(text);
    return [
      file,
      applyEdits(text, [replacement({ start: top, end: top }, `${fill(spec.plant, { message: PLANTED })}\n`)]),
    ] as const;
  });
  const run = await referee.run({ files: new Map(planted) });
  // Without our own words in the output, the difference might be the tests' own noise.
  if (!run.output.includes(PLANTED)) await referee.rerunPristine();
  if (referee.changesIn(run).length > 0) return;
  const words =
    `The tests do not load the fixed code: they pass with a failure planted in ${planted.length > 1 ? `each of the ${planted.length} files` : "the file"} that a fix changes. ` +
    (unstartedWords(scanner) ||
      "They may import an installed or built copy. Install the project as editable with --setup, or build it in --run.");
  if (fixer.filesOf(fixer.rules, true).length === 0) throw new UnjudgedError(words);
  // The fixes to the tests themselves can still be judged.
  tally.leaveUnjudged(
    fixer.rules.filter((rule) => fixer.reportsOf(rule, false).length > 0),
    words,
  );
}
