import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { fillValues } from "../../core/template.js";
import type { ProjectSpec } from "../../language/project.js";
import type { Platform } from "../../toolchain/guest.js";
import type { Installation } from "../../toolchain/installation.js";
import { installedFolders } from "../../toolchain/runtime.js";
import { nodeModules } from "./installed/node-modules.js";
import { toxInterpreters } from "./installed/tox.js";
import { venv } from "./installed/venv.js";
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

const KINDS = [venv, nodeModules];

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
  const forTox = platform ? [] : toxInterpreters(repository);
  const path = [
    ...inPlaces(spec.path).map((bin) => join(root, bin)),
    dirname(runtime.bin),
    "/usr/local/bin",
    "/usr/bin",
    "/bin",
    // tox looks for each environment's interpreter, and makes the environment anew if it finds another.
    ...forTox.filter((mount) => basename(mount) === "bin"),
  ];
  const reason = own && platform && KINDS.map((kind) => kind.misfit(repository, own, platform)).find(Boolean);
  return {
    mounts: platform
      ? []
      : [
          ...runtime.mounts,
          ...installedFolders(dirname(dirname(runtime.bin))),
          ...(own ? KINDS.flatMap((kind) => kind.mounts?.(repository, own) ?? []) : []),
          ...forTox,
        ],
    env: {
      PATH: path.join(":"),
      CI: "true",
      NO_COLOR: "1",
      TZ: "UTC",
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
