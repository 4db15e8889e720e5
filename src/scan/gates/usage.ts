import { dirname } from "node:path";
import picomatch from "picomatch";
import { unique } from "../../core/collections.js";
import type { Tool } from "../../language/project.js";
import { firstClue } from "../project/detect.js";
import type { Repository } from "../project/repository.js";

/** Where projects write out the commands that their CI runs. */
const SCRIPTS =
  "{package.json,tox.ini,pyproject.toml,Makefile,[Jj]ustfile,scripts/*,.github/workflows/*.{yml,yaml},.gitlab-ci.yml}";
/** These never end, change files, or check nothing. */
const NO_CHECK = / (-w|--watch|--init|--install-types|--version|-v|--help|--clean|--createstub|--verifytypes)\b/;
const MAX_CALLS = 4;

/** The folders in which a project has set a tool up. */
export function foldersOf(repository: Repository, tool: Tool): string[] {
  const folders = tool.clues.flatMap(({ file, pattern = "" }) => {
    const isMatch = picomatch(`**/${file}`, { dot: true });
    return repository.files
      .filter((path) => isMatch(path) && new RegExp(pattern, "m").test(repository.read(path) ?? ""))
      .map((path) => dirname(path));
  });
  return unique([...folders, ...(callsIn(repository, repository.folder, tool).length > 0 ? [repository.folder] : [])]);
}

/** The arguments of each call that the project writes out in a folder, where they are plain words. */
export function callsIn(repository: Repository, folder: string, { program }: Tool): string[] {
  const isScript = picomatch(SCRIPTS, { dot: true });
  const call = new RegExp(
    `(?:^|[\\t ]-m |": *"|(?:run|=|:|&&|;|npx|exec|pnpm|yarn))[\\t ]{0,40}${program}((?: +[\\w./=:,@*-]+)*) *(?=$|["&;])`,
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

/** The version of a package that the project pins. Only a plain number is ever taken from a repository. */
export function pinnedVersion(repository: Repository, name: string): string | undefined {
  const number = "(\\d+\\.\\d+(?:\\.\\d+)?)(?![\\w.])";
  return firstClue(repository, [
    { file: "{uv,poetry,pdm}.lock", pattern: `^name = "${name}"\\nversion = "${number}` },
    { file: ".pre-commit-config.yaml", pattern: `[/-]${name}(?:-pre-commit-mirror)?\\s+rev: *["']?v?${number}` },
    {
      file: "{pyproject.toml,tox.ini,*requirements*.txt,requirements/*.txt}",
      pattern: `(?<![\\w-])${name} *== *${number}`,
    },
    { file: "package.json", pattern: `"${name}": *"[~^]?${number}` },
  ])?.value;
}
