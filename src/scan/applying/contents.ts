import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SetupError } from "../../core/errors.js";
import { gitApart } from "../project/git.js";
import type { Repository } from "../project/repository.js";

/** The bytes of some files, by their paths from the repository's root. */
export type Contents = Map<string, Buffer>;

export function writeInto(folder: string, contents: Contents): void {
  for (const [file, bytes] of contents) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), bytes);
  }
}

export const readFrom = (folder: string, files: string[]): Contents =>
  new Map(files.map((file) => [file, readFileSync(join(folder, file))]));

/** What `git apply` makes of the files that a patch names. It works on copies. */
export async function patchedFiles(repository: Repository, patch: string): Promise<Contents> {
  const { root, scratch } = repository;
  const copies = join(scratch, "patched");
  mkdirSync(copies);
  const apply = (flags: string[]) => gitApart(["apply", "--whitespace=nowarn", ...flags], copies, scratch, patch);
  const counts = (await apply(["--numstat", "-z"])).split("\0").filter(Boolean);
  const files = counts.map((line) => line.replace(/^\d+\t\d+\t/, ""));
  const stray = files.find((file) => !repository.has(file));
  if (stray) throw new SetupError(`The patch changes ${stray}, which is not a file of ${repository.name}.`);
  writeInto(copies, readFrom(root, files));
  await apply([]);
  return readFrom(copies, files);
}
