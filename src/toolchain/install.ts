import { existsSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../core/errors.js";
import type { Versioned } from "../core/finding.js";
import { cacheFolder } from "../core/paths.js";
import { fillCache, listFailures, type Source } from "./cache.js";
import { condaForge } from "./conda-forge.js";
import type { Install, Installation } from "./installation.js";
import { pypi } from "./pypi.js";
import { NoSuchVersionError, type Route } from "./route.js";

export { localTool } from "./local.js";

export const ROUTES: Record<Install["routes"][number]["from"], Route> = { pypi, "conda-forge": condaForge };

const PLAIN_FOLDER = ".tool";

/** Both parts end up in a path, and the version in a package manager's arguments. */
function checkNames({ id, version }: Versioned): void {
  if (!/^\w[\w.+-]*$/.test(id)) throw new SetupError(`"${id}" cannot name a tool. Use letters, digits and hyphens.`);
  if (!/^\d+(\.\d+)*([.-]?(a|b|rc|alpha|beta|post|dev)\.?\d*)?$/.test(version)) {
    throw new SetupError(`"${version}" is not a version number. Name an exact one, as in ${id}@1.2.3.`);
  }
}

function folderOf(tool: Versioned): string {
  checkNames(tool);
  return join(cacheFolder(), "tools", `${tool.id}-${tool.version}`);
}

export const isInstalled = (tool: Versioned, install: Install): boolean =>
  existsSync(join(folderOf(tool), "bin", install.binary));

/** Installs that version into the cache, unless it is there already. */
export async function installTool(
  tool: Versioned,
  install: Install,
  note: (text: string) => void,
): Promise<Installation> {
  const folder = folderOf(tool);
  const installation = { bin: join(folder, "bin", install.binary), mounts: [folder] };
  if (isInstalled(tool, install)) return installation;

  const title = `${tool.id} ${tool.version}`;
  if (existsSync(folder) && !isInstalled(tool, install)) {
    throw new SetupError(`The cached ${title} has no bin/${install.binary}. Delete ${folder} and try again.`);
  }
  const sources = install.routes.map(({ from, package: pkg }): Source => {
    const route = ROUTES[from];
    return {
      name: route.name,
      fetch(staged, scratch) {
        note(`Installing ${title} from ${route.name}`);
        return route.install(pkg, tool.version, staged, scratch);
      },
    };
  });
  const failures = await fillCache(folder, install.binary, sources);
  if (!failures) return installation;
  // The first route is the makers' own, so its word on what exists is final.
  const [cause, remedy] =
    failures[0]?.error instanceof NoSuchVersionError
      ? [`There is no ${title} to install.`, "Choose another version"]
      : [`Could not install ${title}.`, "Mend one of these"];
  throw new SetupError(`${cause}\n${listFailures(failures)}\n${remedy}, or pass a local build with --bin.`);
}

/** What a person would type to install that version into the current folder without fixhunt. */
export function plainInstall(tool: Versioned, install: Install): { commands: string[][]; bin: string } {
  checkNames(tool);
  return {
    commands: install.routes
      .slice(0, 1)
      .map((route) => ROUTES[route.from].plainCommand(route.package, tool.version, PLAIN_FOLDER)),
    bin: `${PLAIN_FOLDER}/bin/${install.binary}`,
  };
}
