import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "../../core/errors.js";
import { cacheFolder } from "../../core/paths.js";
import { fillCache, listFailures } from "../../toolchain/cache.js";
import { run } from "../../toolchain/run.js";
import type { BatcherContext } from "../batch.js";
import { languageFile } from "../spec.js";
import { COMMON_HEADERS, includeLines } from "./headers.js";

/** The path of a header with the common library and the harness, precompiled once for each compiler. */
export async function precompile({ language, bin, version, note }: BatcherContext, flags: string[]): Promise<string> {
  const { file } = language.spec.harness;
  const text = includeLines(COMMON_HEADERS) + readFileSync(languageFile(language.id, file), "utf8");
  const digest = createHash("sha256").update(JSON.stringify([bin, statSync(bin).mtimeMs, flags, text]));
  const folder = join(cacheFolder(), "precompiled", `${version}-${digest.digest("hex").slice(0, 12)}`);
  const header = join(folder, "bin", file);
  if (existsSync(header)) return header;
  note("Precompiling the C++ standard headers");
  // This compiles only the system's headers and our own, so it needs no sandbox.
  const fetch = async (staged: string) => {
    const cwd = join(staged, "bin");
    await mkdir(cwd, { recursive: true });
    await writeFile(join(cwd, file), text);
    await run(bin, [...flags, "-x", "c++-header", file], { cwd });
  };
  const failures = await fillCache(folder, `${file}.gch`, [{ name: bin, fetch }]);
  if (!failures) return header;
  throw new SetupError(`Could not compile the C++ standard headers.\n${listFailures(failures)}\nReinstall g++.`);
}
