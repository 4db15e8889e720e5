import { existsSync, realpathSync } from "node:fs";
import { mkdir, readFile, rm, stat, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Route } from "./route.js";
import { onPath, run } from "./run.js";

/** Holds the time of the linked program, so that an upgrade is noticed. */
const STAMP = "system-stamp";

const stampOf = async (bin: string) => String((await stat(bin)).mtimeMs);

export const isFromSystem = (folder: string): boolean => existsSync(join(folder, STAMP));

/** After an upgrade, the link would pass another version off as the one that was asked for. */
export async function dropIfStale(folder: string, binary: string): Promise<void> {
  if (!isFromSystem(folder)) return;
  const now = await stampOf(join(folder, "bin", binary)).catch(() => "");
  if (now !== (await readFile(join(folder, STAMP), "utf8"))) await rm(folder, { recursive: true, force: true });
}

/** The distribution's copy, where it is the version that is asked for. */
export const system: Route = {
  name: "the system",
  clients: [],
  async install({ package: pkg, version, binary, platform }, folder, scratch) {
    if (platform) throw new Error("an image cannot use this machine's programs");
    // The sandbox shows /usr, and so all that such a program loads.
    const bin = onPath(binary).find((path) => realpathSync(path).startsWith("/usr/"));
    if (!bin) throw new Error(`there is no ${binary} under /usr. Your distribution may have the package ${pkg}.`);
    const found = /\d+(\.\d+)+/.exec(await run(bin, ["--version"], { cwd: scratch }))?.[0];
    if (found !== version) throw new Error(`${bin} is version ${found}`);
    await mkdir(join(folder, "bin"), { recursive: true });
    await symlink(realpathSync(bin), join(folder, "bin", binary));
    await writeFile(join(folder, STAMP), await stampOf(bin));
  },
  plain: ({ version, binary }) => ({
    command: ["sh", "-c", `${binary} --version | grep -Fw ${version}`],
    bin: binary,
  }),
};
