import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../core/paths.js";
import { shellWord } from "../../report/shell.js";
import type { Additions, Selection } from "./runner.js";

// Some runners can report or select only through code of ours, from specs/runners, that they load in the sandbox.

/** Beside the folder of the reports, whose files all come back from a run. */
export const helperPath = (reportPath: string, name = ""): string => join(reportPath, "../../helpers", name);

const asLines = (names: string[]) => names.map((name) => name.replaceAll("\n", " ")).join("\n");

/** Puts helpers in the sandbox. They find the selection in files beside the report, so it may be of any size. */
export function withHelpers(reportPath: string, helpers: string[], { names, without = [] }: Partial<Selection> = {}) {
  const sources = helpers.map((name) => [
    helperPath(reportPath, name),
    readFileSync(packagePath("specs", "runners", name), "utf8"),
  ]);
  const files: Record<string, string> = {
    ...Object.fromEntries(sources),
    ...(names && { [`${reportPath}.only`]: asLines(names) }),
    ...(without.length > 0 && { [`${reportPath}.without`]: asLines(without) }),
  };
  return { files, env: { FIXHUNT_REPORT: reportPath } };
}

const PYTHON_HELPERS = ["fixhunt_choice.py", "fixhunt_pytest.py", "fixhunt_unittest.py", "fixhunt_tox.py"];

/** Offers our plugins as an installed package would. Unlike an option, that does no harm where it is not seen. */
export function withPythonPlugins(
  reportPath: string,
  selection: Partial<Selection>,
  variables: Record<string, string>,
): Additions {
  const { files, env } = withHelpers(reportPath, PYTHON_HELPERS, selection);
  const metadata = (name: string) => helperPath(reportPath, `fixhunt-0.dist-info/${name}`);
  return {
    files: {
      ...files,
      [metadata("METADATA")]: "Metadata-Version: 2.1\nName: fixhunt\nVersion: 0\n",
      [metadata("entry_points.txt")]: "[pytest11]\nfixhunt = fixhunt_pytest\n[tox]\nfixhunt = fixhunt_tox\n",
    },
    env: { ...env, ...variables },
    before: [`export PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}"${shellWord(helperPath(reportPath))}`],
  };
}
