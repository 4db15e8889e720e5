import { readFileSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { digestOf } from "../../core/digest.js";
import { SetupError } from "../../core/errors.js";
import { cacheFolder } from "../../core/paths.js";
import { fillCache, listFailures } from "../../toolchain/cache.js";
import { imageOf } from "../../toolchain/guest.js";
import { run } from "../../toolchain/run.js";
import { isWhole } from "../../toolchain/seal.js";
import type { BatcherContext } from "../batch.js";
import { languageFile } from "../spec.js";
import { COMMON_HEADERS, includeLines } from "./headers.js";

const LIMITS = { seconds: 300, memoryBytes: 2 ** 32, diskBytes: 2 ** 29 };

/** Compiles the header `file` in `cwd`, and leaves the result beside it. */
async function compile({ sandbox, bin, signal }: BatcherContext, flags: string[], cwd: string, file: string) {
  const args = [...flags, "-x", "c++-header", file];
  // This compiles only the system's headers and our own, so it needs a sandbox only to reach a guest's compiler.
  if (!sandbox.guest) return void (await run(bin, args, { cwd }));
  const request = { argv: [bin, ...args], files: { [file]: readFileSync(join(cwd, file)) }, limits: LIMITS, signal };
  const { status, stderr, files } = await sandbox.run(await sandbox.prepare({ mounts: [] }), {
    ...request,
    collect: true,
  });
  const compiled = files.get(`${file}.gch`);
  if (status !== 0 || !compiled) throw new Error(`it ended with status ${status}: ${stderr}`);
  await writeFile(join(cwd, `${file}.gch`), compiled);
}

/** The path of a header with the common library and the harness, precompiled once for each compiler. */
export async function precompile(context: BatcherContext, flags: string[]): Promise<string> {
  const { language, sandbox, bin, version, note, signal } = context;
  const { file } = language.spec.harness;
  const text = includeLines(COMMON_HEADERS) + readFileSync(languageFile(language.id, file), "utf8");
  const build = sandbox.guest ? [imageOf(language.spec.runtime), sandbox.guest] : statSync(bin).mtimeMs;
  const digest = digestOf([bin, build, flags, text]);
  const folder = join(cacheFolder(), "precompiled", `${version}-${digest.slice(0, 12)}`);
  const header = join(folder, "bin", file);
  if (isWhole(folder)) return header;
  // The result is some 100 MB, too much to fetch from a remote sandbox and send back. The plain header serves there.
  const isWorthIt = !sandbox.guest?.remote;
  if (isWorthIt) note("Precompiling the C++ standard headers");
  const fetch = async (staged: string) => {
    const cwd = join(staged, "bin");
    await mkdir(cwd, { recursive: true });
    await writeFile(join(cwd, file), text);
    if (isWorthIt) await compile(context, flags, cwd, file);
  };
  const failures = await fillCache(folder, isWorthIt ? `${file}.gch` : file, [{ name: bin, fetch }]);
  if (!failures) return header;
  signal.throwIfAborted();
  const remedy = sandbox.guest ? "Set FIXHUNT_IMAGE to an image with a working g++." : "Reinstall g++.";
  throw new SetupError(`Could not compile the C++ standard headers.\n${listFailures(failures)}\n${remedy}`);
}
