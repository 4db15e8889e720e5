import { relative } from "node:path";
import type { Files } from "../../changes/hunks.js";
import { SetupError } from "../../core/errors.js";
import { CORES } from "../../core/machine.js";
import { extensionOf } from "../../core/program.js";
import { OWN_FOLDER } from "../../linter/project.js";
import { shellCommand } from "../../report/shell.js";
import { runInProject } from "../project/place.js";
import type { Scanner } from "../scanner.js";
import type { Check } from "./gate.js";

const LIST = `${OWN_FOLDER}/modules`;
const SECONDS_A_MODULE = 10;
const TIMED_OUT = "124";
/** Prints the status, the module and the last line of its error. The module is the last argument. */
const LOAD_ONE = `for file; do :; done; errors=$(mktemp)
timeout -k 1 ${SECONDS_A_MODULE} "$@" >/dev/null 2>"$errors" </dev/null
printf '%s\\0%s\\0%s\\0' $? "$file" "$(tail -c 2000 "$errors" | tr -d '\\0')"`;
const RAISED = /^[\w.:]*(Error|Exception|Configured)\b.*/gm;

/** The modules on whose loading the changes can have an effect. */
async function affectedBy({ workspace: { sources, tests, spec }, graph }: Scanner, changed: Files): Promise<string[]> {
  const files = [...changed.keys()].filter((file) => !tests.has(file));
  const codes = await graph?.modules.compile(
    files.flatMap((file) => [sources, changed].map((state) => ({ file, text: state.get(file) ?? "" }))),
  );
  const differing = files.filter((_, index) => !codes?.[2 * index] || codes[2 * index] !== codes[2 * index + 1]);
  const affected = graph && differing.length > 0 ? await graph.withImporters(differing) : differing;
  return affected.filter((file) => !graph?.isTest(file) && spec.load?.extensions.includes(extensionOf(file))).sort();
}

/** Imports each module that `fixed` can affect, alone in a fresh process. Tests load modules in one order only. */
export async function loadingCheck(
  scanner: Scanner,
  fixed: Files,
): Promise<(Check & { loaded: Set<string> }) | undefined> {
  const { workspace } = scanner;
  const { spec, place } = workspace;
  const argv = spec.load?.argv;
  const modules = argv ? await affectedBy(scanner, fixed) : [];
  if (!argv || modules.length === 0) return undefined;
  /** Those that load with all the fixes, from the first run. */
  const loaded = new Set<string>();
  let isFirst = true;
  return {
    name: "imports",
    role: "imports",
    command: shellCommand(argv),
    isForOneFile: true,
    canFocus: true,
    loaded,
    async problemsIn(changed, focus = modules) {
      const byPath = new Map(focus.map((file) => [`./${relative(place.folder, file)}`, file]));
      const script = `xargs -0 -n 1 -P ${CORES} sh -c "$0" sh "$@" <"${relative(place.folder, LIST)}"`;
      const state = new Map([...changed, [LIST, [...byPath.keys()].join("\0")]]);
      const { stdout, stderr, status } = await runInProject(workspace, ["sh", "-c", script, LOAD_ONE, ...argv], state);
      const results = [...stdout.toString().matchAll(/(\d+)\0(.*?)\0(.*?)\0/gs)];
      if (status !== 0 || results.length < byPath.size)
        throw new SetupError(`Importing ended with status ${status}. ${stderr}`);
      const problems = results.flatMap(([, ending, path = "", errors = ""]) => {
        const file = byPath.get(path) ?? "";
        if (ending === "0" && isFirst) loaded.add(file);
        // A script that is slow to end is no news either way.
        if (ending === "0" || ending === TIMED_OUT) return [];
        const error = errors.match(RAISED)?.at(-1) ?? errors.trim().split("\n").at(-1);
        return { file, line: 0, code: "import", text: `${file} does not import: ${error || `status ${ending}`}` };
      });
      isFirst = false;
      return problems.sort((a, b) => (a.file < b.file ? -1 : 1));
    },
  };
}
