import { UnjudgedError } from "../core/errors.js";
import { fill } from "../core/template.js";
import { applyEdits, replacement } from "../language/edit.js";
import type { Court } from "./breaks.js";
import { unstartedWords } from "./unstarted.js";

const PLANTED = "fixhunt planted this failure";

/** Makes every file that a fix would change fail to load. Tests that do not notice cannot judge those fixes. */
export async function proveThatTestsLoad(court: Court): Promise<void> {
  const { workspace, fixer, referee } = court;
  const { language, spec, sources } = workspace;
  const planted = [...(await fixer.apply(fixer.rules)).keys()].map((file) => {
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
  throw new UnjudgedError(
    `The tests do not load the fixed code: they pass with a failure planted in ${planted.length > 1 ? `each of the ${planted.length} files` : "the file"} that a fix changes. ` +
      (unstartedWords(court) ||
        "They may import an installed or built copy. Install the project as editable with --setup, or build it in --run."),
  );
}
