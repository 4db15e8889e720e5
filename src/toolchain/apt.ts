import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { onPath, run } from "./run.js";

/** Unpacks one of the distribution's packages without root, and returns the folder that stands for "/". */
export async function unpackDebianPackage(pkg: string, scratch: string): Promise<string> {
  if (onPath("apt-get").length === 0) throw new Error("apt-get is not on PATH");
  const cwd = join(scratch, "apt");
  await mkdir(join(cwd, "lists", "partial"), { recursive: true });
  const download = (...options: string[]) => run("apt-get", [...options, "download", pkg], { cwd });
  // The system's package lists are quickest, but a fresh machine has none and an idle one has stale ones.
  await download().catch(async () => {
    const privateFolders = ["-o", `Dir::State::Lists=${cwd}/lists`, "-o", `Dir::Cache=${cwd}`];
    await run("apt-get", [...privateFolders, "update"], { cwd });
    await download(...privateFolders);
  });
  const archives = (await readdir(cwd)).filter((name) => name.endsWith(".deb"));
  await run("dpkg", ["-x", ...archives, "root"], { cwd });
  return join(cwd, "root");
}
