import { existsSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../core/digest.js";
import { SetupError } from "../core/errors.js";
import type { Versioned } from "../core/finding.js";
import { cacheFolder } from "../core/paths.js";
import { fillCache, listFailures, type Source } from "./cache.js";
import { condaForge } from "./conda-forge.js";
import type { Platform } from "./guest.js";
import type { Install, Installation, Package } from "./installation.js";
import { npm } from "./npm.js";
import { pypi } from "./pypi.js";
import { NoSuchVersionError, type Route } from "./route.js";
import { rubygems } from "./rubygems.js";
import { isWhole } from "./seal.js";
import { dropIfStale, isFromSystem, system } from "./system.js";

export { localTool } from "./local.js";

export const ROUTES: Record<Package["from"], Route> = { pypi, "conda-forge": condaForge, npm, rubygems, system };

/** Both parts end up in a path, and the version in a package manager's arguments. */
function checkNames({ id, version }: Versioned): void {
  if (!/^\w[\w.+-]*$/.test(id)) throw new SetupError(`"${id}" cannot name a tool. Use letters, digits and hyphens.`);
  if (!/^\d+(\.\d+)*([.-]?(a|b|rc|alpha|beta|post|dev)\.?\d*)?$/.test(version)) {
    throw new SetupError(`"${version}" is not a version number. Name an exact one, as in ${id}@1.2.3.`);
  }
}

/** Other companions make another installation. */
function folderOf(tool: Versioned, { routes }: Install, platform?: Platform): string {
  checkNames(tool);
  const companions = routes.flatMap((route) => route.with ?? []).join(" ");
  const suffix = companions && `-${sha256(companions).slice(0, 8)}`;
  return join(cacheFolder(), "tools", platform ? `linux-${platform.arch}` : "", `${tool.id}-${tool.version}${suffix}`);
}

export const isInstalled = (tool: Versioned, install: Install, platform?: Platform): boolean =>
  isWhole(folderOf(tool, install, platform));

/** Installs that version into the cache, unless it is there already and whole. `--bin` cannot replace a helper. */
export async function installTool(
  tool: Versioned & { isHelper?: boolean },
  install: Install,
  note: (text: string) => void,
  platform?: Platform,
): Promise<Installation> {
  const folder = folderOf(tool, install, platform);
  const installation = {
    bin: join(folder, "bin", install.binary),
    mounts: [folder],
    modules: join(folder, "node_modules"),
  };
  const title = `${tool.id} ${tool.version}`;
  await dropIfStale(folder, install.binary);
  const releaseOf = (pkg: Package) => ({ ...pkg, version: tool.version, binary: install.binary, platform });
  if (isInstalled(tool, install, platform)) {
    // The cache outlives a switch to another interpreter.
    for (const pkg of install.routes) {
      const reason = await ROUTES[pkg.from].misfit?.(releaseOf(pkg), folder);
      if (reason) throw new SetupError(`${reason}.`);
    }
    return installation;
  }

  if (existsSync(folder)) note(`The cached ${title} is damaged or out of date`);
  const sources = install.routes.map((pkg): Source => {
    const route = ROUTES[pkg.from];
    return {
      name: route.name,
      async fetch(staged, scratch) {
        note(`Installing ${title}${platform ? ` for Linux ${platform.arch}` : ""} from ${route.name}`);
        await route.install(releaseOf(pkg), staged, scratch);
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
  const advice = tool.isHelper ? "" : `\n${remedy}, or pass a local build with --bin.`;
  throw new SetupError(`${cause}\n${listFailures(failures)}${advice}`);
}

/** What a person would type to install that version into the current folder without fixhunt. */
export function plainInstall(tool: Versioned, install: Install): { commands: string[][]; bin: string; env?: string[] } {
  checkNames(tool);
  const pkg = install.routes[0] as Package;
  // Where the system's copy stood in, the makers' registry is out of reach.
  const route = isFromSystem(folderOf(tool, install)) ? system : ROUTES[pkg.from];
  const { command, ...call } = route.plain({ ...pkg, version: tool.version, binary: install.binary });
  return { commands: [command], ...call };
}
