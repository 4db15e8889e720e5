import { dirname } from "node:path";
import picomatch from "picomatch";
import { unique } from "../../core/collections.js";
import type { Checker } from "../../language/project.js";
import type { Repository } from "../repository.js";

/** Where projects write out the commands that their CI runs. */
const SCRIPTS =
  "{package.json,tox.ini,pyproject.toml,Makefile,[Jj]ustfile,scripts/*,.github/workflows/*.{yml,yaml},.gitlab-ci.yml}";
/** These never end, change files, or check nothing. */
const NO_CHECK = / (-w|--watch|--init|--install-types|--version|-v|--help|--clean|--fix|--createstub|--verifytypes)\b/;
const MAX_CALLS = 4;

/** The folders in which a project has set a checker up. */
export function foldersOf(repository: Repository, checker: Checker): string[] {
  const folders = checker.clues.flatMap(({ file, pattern = "" }) => {
    const isMatch = picomatch(`**/${file}`, { dot: true });
    return repository.files
      .filter((path) => isMatch(path) && new RegExp(pattern, "m").test(repository.read(path) ?? ""))
      .map((path) => dirname(path));
  });
  return unique([
    ...folders,
    ...(callsIn(repository, repository.folder, checker).length > 0 ? [repository.folder] : []),
  ]);
}

/** The arguments of each call that the project writes out in a folder, where they are plain words. */
export function callsIn(repository: Repository, folder: string, { program }: Checker): string[] {
  const isScript = picomatch(SCRIPTS, { dot: true });
  const call = new RegExp(
    `(?:^|[\\t ]-m |": *"|(?:run|=|:|&&|;|npx|exec|pnpm|yarn)) *[\\t ]*${program}((?: +[\\w./=:,@*-]+)*) *(?=$|["&;])`,
    "gm",
  );
  const calls = repository.files
    .filter((path) =>
      folder === "." ? isScript(path) : path.startsWith(`${folder}/`) && isScript(path.slice(folder.length + 1)),
    )
    .map((path) => (repository.read(path) ?? "").replace(/\{posargs:?([^}]*)\}/g, "$1"))
    .flatMap((text) => [...text.matchAll(call)].map(([, args = ""]) => args));
  // Its bare name is more often that of a package or a job, and is among the defaults anyway.
  return unique(calls.filter((args) => args && !NO_CHECK.test(args)).map((args) => args.trim())).slice(0, MAX_CALLS);
}
