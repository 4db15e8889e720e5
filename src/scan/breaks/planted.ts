import { fill } from "../../core/template.js";
import { applyEdits, replacement } from "../../language/edit.js";
import type { Scanner } from "../scanner.js";
import { unstartedWords } from "../testing/unstarted.js";

export const PLANTED = "fixhunt planted this failure";

/** Makes every source that a fix would change fail to load. If the tests do not notice, it says so. */
export async function whyNotLoaded(scanner: Scanner): Promise<string | undefined> {
  const { workspace, fixer, referee } = scanner;
  const { language, spec, sources } = workspace;
  const changed = await fixer.apply({ inSources: fixer.rules, inTests: [] });
  if (changed.size === 0) return undefined;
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
  if (referee.changesIn(run).length > 0) return undefined;
  return (
    `The tests do not load the fixed code: they pass with a failure planted in ${planted.length > 1 ? `each of the ${planted.length} files` : "the file"} that a fix changes. ` +
    (unstartedWords(scanner) ||
      "Either no test imports that code, or they import an installed or built copy. For a copy, install the project as editable with --setup, or build it in --run.")
  );
}
