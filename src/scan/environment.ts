import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { SetupError } from "../core/errors.js";
import { fillValues } from "../core/template.js";
import type { ProjectSpec } from "../language/project.js";
import { isLikeThisMachine, type Platform } from "../toolchain/guest.js";
import type { Installation } from "../toolchain/installation.js";
import { holdsPrivateFiles } from "../toolchain/runtime.js";
import { testSwitchesOf } from "./detect.js";
import type { Repository } from "./repository.js";

/** What the project's tests run with. */
export interface Environment {
  mounts: string[];
  env: Record<string, string>;
  /** The project's own folder of installed packages, if it has one. */
  folder: string | undefined;
  /** Set where that folder cannot work in the sandbox, and is left out. */
  unusable?: { folder: string; reason: string };
}

/** The folders of an installation that running it needs. A user's own bin folder is no installation. */
function installedFolders(prefix: string): string[] {
  return holdsPrivateFiles(prefix)
    ? []
    : ["bin", "lib", "lib64", "include"].map((name) => join(prefix, name)).filter(existsSync);
}

/**
 * The interpreter behind a virtual environment. The repository says where that is, so it is believed only if an
 * interpreter with its standard library is really there. Nothing is run to find out.
 */
function interpreterBehind(repository: Repository, folder: string): string[] {
  const home = /^home *= *(.+)$/m.exec(repository.read(join(folder, "pyvenv.cfg")) ?? "")?.[1]?.trim();
  if (home === undefined) return [];
  const link = join(repository.root, folder, "bin", "python");
  const real = existsSync(link) ? realpathSync(link) : "";
  const prefix = dirname(dirname(real));
  const library = join(prefix, "lib");
  const isInstallation =
    /^(python|pypy)[\d.]*t?$/.test(basename(real)) &&
    existsSync(library) &&
    readdirSync(library).some((name) => /^(python|pypy)\d/.test(name) && existsSync(join(library, name, "os.py")));
  if (!isInstallation) {
    throw new SetupError(
      `${folder} does not lead to a real installation of its interpreter. Make it again, or remove it and use --setup.`,
    );
  }
  // What lies in the project is in its view already, and a link there could lead a mount anywhere.
  const isOutside = (path: string) => !`${resolve(path)}/`.startsWith(`${repository.root}/`);
  if (!isOutside(prefix)) return [];
  // The link may name the installation by another path, but one that the repository cannot have made.
  const isAlias =
    home === resolve(home) && isOutside(home) && existsSync(home) && realpathSync(dirname(home)) === prefix;
  return [prefix, ...(isAlias ? [dirname(home)] : [])].flatMap(installedFolders);
}

/** Why packages that were installed on this machine cannot work in a guest, if they cannot. */
function misfitOf(repository: Repository, folder: string, platform: Platform): string | undefined {
  if (repository.read(join(folder, "pyvenv.cfg")) !== undefined) return "it leads to an interpreter on this machine";
  if (isLikeThisMachine(platform)) return undefined;
  // Whatever uses fsevents does without it on Linux.
  const [native] = globSync(["**/*.node", `**/*${process.platform}-${process.arch}*/package.json`], {
    cwd: join(repository.root, folder),
    dot: true,
    followSymbolicLinks: false,
    ignore: ["**/fsevents/**"],
  });
  return native && `${dirname(native)} is built for this machine, not for Linux ${platform.arch}`;
}

/** `platform` is that of a guest, which has its own interpreter. */
export function environmentOf(
  repository: Repository,
  spec: ProjectSpec,
  runtime: Installation,
  platform?: Platform,
): Environment {
  const { root, folder, ignored } = repository;
  const places = folder === "." ? ["."] : [folder, "."];
  const inPlaces = (names: string[]) => places.flatMap((place) => names.map((name) => join(place, name)));
  const own = inPlaces(spec.path)
    .map((path) => path.split("/").slice(0, -1).join("/"))
    .find((path) => ignored.includes(`${path}/`));
  const path = [
    ...inPlaces(spec.path).map((bin) => join(root, bin)),
    dirname(runtime.bin),
    "/usr/local/bin",
    "/usr/bin",
    "/bin",
  ];
  const reason = own && platform && misfitOf(repository, own, platform);
  return {
    mounts: platform
      ? []
      : [
          ...runtime.mounts,
          ...installedFolders(dirname(dirname(runtime.bin))),
          ...(own ? interpreterBehind(repository, own) : []),
        ],
    env: {
      PATH: path.join(":"),
      CI: "true",
      NO_COLOR: "1",
      TZ: "UTC",
      ...(spec.testSwitches && { FIXHUNT_TEST_SWITCHES: testSwitchesOf(repository, spec).join(" ") }),
      ...fillValues(spec.env, { root: join(root, folder) }),
    },
    ...(own && reason ? { folder: undefined, unusable: { folder: own, reason } } : { folder: own }),
  };
}

const SETTINGS =
  /^((https?|no)_proxy|pip_(extra_)?index_url|uv_(default_)?index(_url)?|npm_config_registry|go(proxy|sumdb)|pip_cert|ssl_cert_(file|dir)|requests_ca_bundle|node_extra_ca_certs)$/i;

/** The user's mirrors, proxies and certificates, for a set-up step. A value with a password or a query is left out. */
export function networkSettings(isGuest = false): { env: Record<string, string>; mounts: string[] } {
  const settings = Object.entries(process.env).filter(
    (entry): entry is [string, string] => SETTINGS.test(entry[0]) && !/[@?]/.test(entry[1] ?? "@"),
  );
  const certificates = settings
    .map(([, value]) => value)
    .filter((value) => isAbsolute(value) && (isGuest || !value.startsWith("/etc/ssl/certs")) && existsSync(value));
  return { env: Object.fromEntries(settings), mounts: certificates };
}
