import { join, relative, resolve } from "node:path";
import type { Files } from "../../changes/hunks.js";
import { unique, uniqueBy } from "../../core/collections.js";
import { SetupError } from "../../core/errors.js";
import { extensionOf } from "../../core/program.js";
import { fill } from "../../core/template.js";
import type { Checker } from "../../language/project.js";
import { shellCommand, shellWord } from "../../report/shell.js";
import type { Workspace } from "../project/open.js";
import { runInProject } from "../project/place.js";
import { readPackage } from "../testing/runners/npm/workspaces.js";
import { type Check, NOT_INSTALLED, type Problem } from "./gate.js";
import { callsIn, foldersOf } from "./usage.js";

const MAX_TOPS = 8;

function checkIn(workspace: Workspace, checker: Checker, folder: string, files: string[]): Check {
  const { repository, place, spec, spares, tests } = workspace;
  const { program, role, statuses } = checker;
  const spare = spares.get(program);
  const run = async (args: string, changed: Files): Promise<Problem[] | SetupError> => {
    const script = `PATH="$PWD/node_modules/.bin:$PATH"; ${spare ?? program} ${args}`;
    const { status, stdout, stderr, truncated } = await runInProject(workspace, ["sh", "-c", script], changed, {
      folder,
    });
    const problems = [...stdout.toString().matchAll(new RegExp(checker.problem, "gm"))].map(
      ({ 0: text, groups = {} }) => ({
        file: groups.file ? relative(place.root, resolve(place.root, folder, groups.file)) : "",
        line: Number(groups.line ?? 0),
        code: groups.code ?? "",
        text: text.trim(),
      }),
    );
    // One that fails on its own config alone has not looked at the code.
    const hasChecked =
      status === 0 || problems.some(({ file }) => !file || Object.hasOwn(spec.sources, extensionOf(file)));
    if (status !== "timeout" && statuses.includes(status) && !truncated && hasChecked) return problems;
    const cause = status === 127 ? NOT_INSTALLED : `${stderr}\n${stdout}`.trim().slice(-600);
    return new SetupError(`${program} ${args}`.trim().concat(` ended with status ${status}. ${cause}`));
  };
  const topsOf = (some: string[]) =>
    unique(
      some
        .map((file) => relative(folder, file))
        .filter((file) => !file.startsWith("../"))
        .map((file) => `./${file.split("/")[0]}`),
    );
  const packages = shellCommand(topsOf(files.filter((file) => !tests.has(file))));
  // Folders that cannot be checked together, as when two hold a module of one name, can still be checked apart.
  const tops = unique([...topsOf(files), ...topsOf([...tests])]).sort(
    (a, b) => Number(a.includes(".", 1)) - Number(b.includes(".", 1)),
  );
  const callsOf = (args: string) =>
    args.includes("{top}")
      ? tops.slice(0, MAX_TOPS).map((top) => fill(args, { top: shellWord(top) }))
      : [fill(args, { packages })];
  let chosen: string[] = [];

  /** The project's own calls that work, or else the first default that does. */
  async function choose(changed: Files): Promise<Problem[][]> {
    const worked = new Map<string, Problem[]>();
    let failure: SetupError | undefined;
    for (const calls of [callsIn(repository, folder, checker), ...checker.defaults.map(callsOf)]) {
      for (const args of worked.size > 0 ? [] : calls) {
        const result = await run(args, changed);
        if (result instanceof SetupError) failure = result;
        else worked.set(args, result);
      }
    }
    if (worked.size === 0) throw failure;
    chosen = [...worked.keys()];
    return [...worked.values()];
  }

  const where = relative(place.folder, folder);
  return {
    name: where ? `${program} in ${where}` : program,
    role,
    get command() {
      const line = chosen.map((args) => `${program} ${args}`.trim()).join("; ") || program;
      return where ? `(cd ${shellWord(where)}; ${line})` : line;
    },
    async problemsIn(changed) {
      const results =
        chosen.length === 0 ? await choose(changed) : await Promise.all(chosen.map((args) => run(args, changed)));
      const problems = results.map((result) => {
        if (result instanceof SetupError) throw result;
        return result;
      });
      return problems.length > 1 ? uniqueBy(problems.flat(), ({ text }) => text) : problems.flat();
    },
  };
}

/** The project's type checkers and other linters, wherever they may see one of `files`. */
export function checkerChecks(workspace: Workspace, files: string[]): Check[] {
  const { repository, spec } = workspace;
  const holds = (folder: string) => folder === "." || files.some((file) => file.startsWith(`${folder}/`));
  // Another package of a workspace may use the changed types.
  const members = readPackage(repository).members.map(({ folder }) => join(repository.folder, folder));
  return (spec.checkers ?? []).flatMap((checker) =>
    foldersOf(repository, checker)
      .filter((folder) => holds(folder) || members.includes(folder))
      .map((folder) => checkIn(workspace, checker, folder, files)),
  );
}
