import { dirname, join, relative } from "node:path";
import picomatch from "picomatch";
import { parse } from "yaml";
import { SetupError } from "../../../../core/errors.js";
import type { Repository } from "../../../project/repository.js";
import { isTameGlob } from "../../../project/sources.js";

/** A package, and the packages of its workspace, each after those that it needs. */
export interface Package {
  /** From the scanned folder. */
  folder: string;
  name: string;
  scripts: Record<string, unknown>;
  /** Whether it has code of its own to import, unlike a root that only holds a workspace. */
  isLibrary: boolean;
  members: Package[];
  /** The names of the packages that it depends on. */
  needs: string[];
  /** What turbo.json says of each script. Only the root has these. */
  tasks: Fields;
}

type Fields = Record<string, unknown>;

const MAX_SETTINGS_LENGTH = 2 ** 18;

export const fieldsOf = (value: unknown): Fields => (typeof value === "object" && value ? (value as Fields) : {});

function readFields(repository: Repository, file: string): Fields {
  const path = join(repository.folder, file);
  const format = file.endsWith(".json") ? "JSON" : "YAML";
  const text = repository.read(path) ?? "{}";
  try {
    return fieldsOf(format === "JSON" ? JSON.parse(text) : parse(text));
  } catch (error) {
    throw new SetupError(`${path}: not valid ${format}: ${(error as Error).message}.`);
  }
}

/** Whether a name or a folder is among `globs`, of which one that starts with ! takes away. */
function matcherOf(globs: string[]): (...names: string[]) => boolean {
  const plain = globs.map((glob) => glob.replace(/^(!?)\.\//, "$1").replace(/\/$/, "")).filter(isTameGlob);
  const wanted = plain.filter((glob) => !glob.startsWith("!"));
  const unwanted = plain.flatMap((glob) => /^!(.+)/.exec(glob)?.[1] ?? []);
  const [isWanted, isUnwanted] = [picomatch(wanted), picomatch(unwanted)];
  const takesAll = wanted.length === 0 && unwanted.length > 0;
  return (...names) => (takesAll || names.some((name) => isWanted(name))) && !names.some((name) => isUnwanted(name));
}

/** The settings of a tool that may be unused. Where they cannot be read, its calls run as written. */
function readLeniently(repository: Repository, file: string): Fields {
  const text = repository.read(join(repository.folder, file)) ?? "";
  try {
    // Without its comments, it is YAML, which allows a last comma.
    return text.length > MAX_SETTINGS_LENGTH ? {} : fieldsOf(parse(text.replace(/^[ \t]*\/\/.*/gm, "")));
  } catch {
    return {};
  }
}

const packageIn = (folder: string, fields: Fields): Package => ({
  folder,
  name: String(fields.name ?? folder),
  scripts: fieldsOf(fields.scripts),
  isLibrary: fields.private !== true && ("main" in fields || "exports" in fields),
  members: [],
  needs: [fields.dependencies, fields.devDependencies, fields.peerDependencies].map(fieldsOf).flatMap(Object.keys),
  tasks: {},
});

export function readPackage(repository: Repository): Package {
  const root = readFields(repository, "package.json");
  const globs = [
    readFields(repository, "pnpm-workspace.yaml").packages,
    readLeniently(repository, "lerna.json").packages,
    fieldsOf(root.workspaces).packages ?? root.workspaces,
  ];
  const isMember = matcherOf(globs.flat().filter((glob) => typeof glob === "string"));
  const found = repository
    .scanned()
    .filter((path) => path.endsWith("/package.json"))
    .map((path) => relative(repository.folder, dirname(path)))
    .filter((folder) => folder && isMember(folder))
    .map((folder) => packageIn(folder, readFields(repository, join(folder, "package.json"))));
  const byName = new Map(found.map((member) => [member.name, member]));
  const waiting = new Set(found);
  const afterItsNeeds = (member: Package | undefined): Package[] =>
    member && waiting.delete(member)
      ? [...member.needs.flatMap((name) => afterItsNeeds(byName.get(name))), member]
      : [];
  const { tasks, pipeline } = readLeniently(repository, "turbo.json");
  return { ...packageIn(".", root), members: found.flatMap(afterItsNeeds), tasks: fieldsOf(tasks ?? pipeline) };
}

const FILTER = / (?:--filter|-F|--workspace|-w|workspace)[ =]("[^"]*"|'[^']*'|\S+)/g;
const EVERY = / (?:-r|--recursive|--?ws|--workspaces|workspaces(?: foreach(?: -[AptviR]+)*)?)(?= |$)/g;
/** These change only what is printed, or what runs at the same time. */
const MANNER =
  / (?:-s|--(?:silent|color|stream|parallel|sequential|if-present|no-bail|continue|force|no-cache|aggregate-output|all|topological(?:-dev)?|verbose|(?:workspace-)?concurrency[ =]\d+))(?= |$)/g;

/** One script of one package. */
export interface Job {
  member: Package;
  script: string;
}

/** What a step runs in packages of the workspace. Any other option leaves it unread. */
export function workspaceCall(step: string, { members }: Package): Job[] | undefined {
  const filters = [...step.matchAll(FILTER)].map(([, filter = ""]) => filter.replace(/^["']|["']$/g, ""));
  if (filters.length === 0 && step.search(EVERY) < 0 && !/^(lerna|turbo) /.test(step)) return undefined;
  const bare = step.replace(FILTER, "").replace(EVERY, "").replace(MANNER, "");
  const script = /^(?:npm|pnpm|yarn|lerna|turbo) (?:run(?:-script)? )?(\w[\w:.-]*)$/.exec(bare)?.[1];
  // Filters with dots or brackets follow the dependency graph or git's history.
  if (!script || filters.some((filter) => /\.\.\.|[[{]/.test(filter))) return undefined;
  const isChosen = filters.length > 0 ? matcherOf(filters) : () => true;
  const chosen = members.filter(
    ({ name, folder, scripts }) => isChosen(name, folder) && typeof scripts[script] === "string",
  );
  return chosen.length > 0 ? chosen.map((member) => ({ member, script })) : undefined;
}
