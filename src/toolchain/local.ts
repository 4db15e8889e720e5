import { existsSync } from "node:fs";
import { access, constants, open, readdir, realpath, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { SetupError } from "../core/errors.js";
import type { Platform } from "./guest.js";
import type { Installation, Package } from "./installation.js";
import { nativeIn } from "./npm.js";
import { onPath, probe } from "./run.js";

/** The libraries that an executable loads from beyond the system's folders, by the paths that it looks for. */
async function privateLibraries(bin: string): Promise<string[]> {
  // ldd fails on a static executable and on a script, and neither has any.
  const listing = await probe("ldd", [bin]).catch(() => "");
  const paths = [...listing.matchAll(/(?:=> |^\s*)(\/.*) \(0x/gm)].map((match) => match[1] ?? "");
  return paths.map((path) => resolve(path)).filter((path) => !/^\/(usr|lib|lib64)\//.test(path));
}

async function startOf(bin: string): Promise<Buffer> {
  const file = await open(bin);
  return (await file.read({ buffer: Buffer.alloc(100) }).finally(() => file.close())).buffer;
}

const isNodeScript = async (bin: string) => /^#!.*\bnode\b/.test(`${await startOf(bin)}`);

const ELF = { magic: "\x7fELF", machineAt: 18, machines: { x64: 62, arm64: 183 } };

async function runsOn(bin: string, { arch }: Platform): Promise<boolean> {
  const start = await startOf(bin);
  const isBuild = `${start}`.startsWith(ELF.magic) && start.readUInt16LE(ELF.machineAt) === ELF.machines[arch];
  return isBuild || `${start}`.startsWith("#!");
}

/** What a program from npm loads: the node_modules that it lies in, or else its package's checkout. */
async function nodePackageOf(bin: string): Promise<Omit<Installation, "bin"> | undefined> {
  const modules = /^.*?\/node_modules(?=\/)/.exec(bin)?.[0];
  if (modules) return { mounts: [modules], modules };
  const root = [dirname(bin), dirname(dirname(bin))].find((folder) => existsSync(join(folder, "package.json")));
  if (!root || !(await isNodeScript(bin))) return undefined;
  // Hidden files are where a checkout keeps its secrets.
  const entries = (await readdir(root)).filter((name) => !name.startsWith(".")).map((name) => join(root, name));
  return { mounts: entries.filter((path) => existsSync(path)), modules: join(root, "node_modules") };
}

/** A build of the user's own. The sandbox is shown the file and the libraries or packages that it loads. */
export async function localTool(path: string, packages: Package[] = [], platform?: Platform): Promise<Installation> {
  const found = existsSync(path) ? path : onPath(path)[0];
  if (!found) throw new SetupError(`--bin ${path} does not exist. Give the path of the linter's executable.`);
  const bin = await realpath(found);
  if (!(await stat(bin)).isFile()) {
    throw new SetupError(`--bin ${path} is not a file. Give the path of the linter's executable.`);
  }
  await access(bin, constants.X_OK).catch(() => {
    throw new SetupError(`--bin ${path} is not executable. Run: chmod +x ${bin}`);
  });
  const { mounts = [bin], modules } = (await nodePackageOf(bin)) ?? {};
  const pkg = modules && packages.find((pkg) => bin.startsWith(join(modules, pkg.package, "/")));
  const native = pkg && (nativeIn(modules, pkg, platform) ?? nativeIn(modules, pkg));
  const program = native ? join(modules, native) : bin;
  if (platform && !(await runsOn(program, platform))) {
    throw new SetupError(
      `--bin ${path} is not a build for Linux ${platform.arch}, which the sandbox runs. Give one that is, or name a release with --tool.`,
    );
  }
  return { bin: program, mounts: [...mounts, ...(await privateLibraries(program))], modules };
}
