import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../../core/paths.js";
import { shellWord } from "../../../report/shell.js";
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

/** The group of entry points in which each tool looks for plugins. */
const GROUPS = { pytest: "pytest11", tox: "tox" };

/** Offers our plugins as an installed package would. Unlike an option, that does no harm where it is not seen. */
export function withPythonPlugins(
  reportPath: string,
  tools: (keyof typeof GROUPS)[],
  selection: Partial<Selection>,
  variables: Record<string, string>,
): Additions {
  const modules = ["choice", "unittest", ...tools].map((name) => `fixhunt_${name}.py`);
  const { files, env } = withHelpers(reportPath, modules, selection);
  const metadata = (name: string) => helperPath(reportPath, `fixhunt-0.dist-info/${name}`);
  return {
    files: {
      ...files,
      [metadata("METADATA")]: "Metadata-Version: 2.1\nName: fixhunt\nVersion: 0\n",
      [metadata("entry_points.txt")]: tools.map((tool) => `[${GROUPS[tool]}]\nfixhunt = fixhunt_${tool}\n`).join(""),
    },
    env: { ...env, ...variables },
    before: [`export PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}"${shellWord(helperPath(reportPath))}`],
  };
}
