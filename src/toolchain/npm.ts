import { existsSync } from "node:fs";
import { mkdir, readFile, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import { fill } from "../core/template.js";
import type { Platform } from "./guest.js";
import type { Package } from "./installation.js";
import { inOrder, NoSuchVersionError, type Release, type Route } from "./route.js";
import { CommandError, onPath, run } from "./run.js";

interface Manifest {
  version: string;
  engines?: { node?: string };
}

const nodeOf = (platform?: Platform) => platform?.node ?? process.versions.node;
const runsOn = ({ engines }: Manifest, platform?: Platform) => satisfies(nodeOf(platform), engines?.node ?? "*");

/** Scripts are off, because they would run the package's code outside the sandbox. */
const installArgs = (release: Release, folder: string) => [
  ...["install", "--prefix", folder, "--ignore-scripts", "--save-exact"],
  ...[`${release.package}@${release.version}`, ...(release.with ?? [])],
];

/** `cwd` must not be the user's project, whose .npmrc and workspaces npm would follow. */
async function runNpm(args: string[], cwd: string): Promise<string> {
  const [client] = onPath("npm");
  if (!client) throw new Error("npm is not on PATH");
  return run(client, [...args, "--loglevel=error", "--no-update-notifier"], { cwd });
}

async function releases(pkg: string, platform?: Platform): Promise<string[]> {
  const query = [
    "view",
    `${pkg}@>=0.0.0`,
    "name",
    "version",
    "engines",
    "--json",
    "--fetch-retries=0",
    "--fetch-timeout=15000",
  ];
  const manifests: Manifest[] = [JSON.parse(await runNpm(query, tmpdir()))].flat();
  return manifests.filter((manifest) => runsOn(manifest, platform)).map(({ version }) => version);
}

const adviceOn = (pkg: string, platform?: Platform): Promise<string> =>
  releases(pkg, platform).then(
    (versions) =>
      versions.length > 0 ? `; the newest ${pkg} that this Node can run is ${inOrder(versions).at(-1)}` : "",
    () => "",
  );

/** Not npm's --engine-strict: that also refuses a release for an optional part that it never loads. */
async function misfit({ package: pkg, version, platform }: Release, folder: string): Promise<string | undefined> {
  const path = join(folder, "node_modules", pkg, "package.json");
  const manifest: Manifest | undefined = existsSync(path) ? JSON.parse(await readFile(path, "utf8")) : undefined;
  if (!manifest || runsOn(manifest, platform)) return undefined;
  const mismatch = `needs Node ${manifest.engines?.node}, and this is ${nodeOf(platform)}`;
  return `${pkg} ${version} ${mismatch}${await adviceOn(pkg, platform)}`;
}

async function explain(error: unknown, { package: pkg, platform }: Release): Promise<unknown> {
  if (!(error instanceof CommandError)) return error;
  const missing = /No matching version found for (\S+)\./.exec(error.output)?.[1];
  if (missing) return new NoSuchVersionError(`has no ${missing}${await adviceOn(pkg, platform)}`);
  // npm names the cause first, and ends on general advice.
  const lines = error.output.split("\n").map((line) => line.replace(/^npm (error|ERR!) ?/, ""));
  return new Error(lines.filter(Boolean).slice(0, 8).join("\n"));
}

/** The executable that a package's script would only start, as a path from `modules`. */
export function nativeIn(modules: string, { native }: Package, platform?: Platform): string | undefined {
  const path =
    native && fill(native, { platform: platform ? "linux" : process.platform, arch: platform?.arch ?? process.arch });
  return path && existsSync(join(modules, path)) ? path : undefined;
}

export const npm: Route = {
  name: "npm",
  clients: ["npm"],
  async install(release, folder, scratch) {
    await mkdir(join(folder, "bin"), { recursive: true });
    const flags = ["--include=optional", "--no-audit", "--no-fund"];
    if (release.platform) flags.push("--os=linux", `--cpu=${release.platform.arch}`, "--libc=glibc");
    await runNpm([...installArgs(release, folder), ...flags], scratch).catch(async (error) => {
      throw await explain(error, release);
    });
    const reason = await misfit(release, folder);
    if (reason) throw new NoSuchVersionError(reason);
    const program = nativeIn(join(folder, "node_modules"), release, release.platform) ?? `.bin/${release.binary}`;
    await symlink(join("..", "node_modules", program), join(folder, "bin", release.binary));
  },
  plain: (release) => ({ command: ["npm", ...installArgs(release, ".")], bin: `node_modules/.bin/${release.binary}` }),
  misfit,
  releases,
};
