import { join } from "node:path";
import type { Files } from "../../changes/hunks.js";
import type { Host } from "../../core/host.js";
import type { ProjectSpec } from "../../language/project.js";
import { inFolder, type Place } from "../../linter/project.js";
import type { Workbench } from "../../oracle/subject.js";
import type { Recipe, RunResult, Sandbox } from "../../sandbox/sandbox.js";
import { addWarmLayer } from "../../toolchain/warm.js";
import type { Repository } from "./repository.js";

/** Puts the project in the sandbox. Its dependencies are compiled once, and not by every run of the tests or the linter. */
export async function openPlace(
  { sandbox, language }: Workbench,
  { root, folder, scratch }: Repository,
  { buildDependencies }: ProjectSpec,
  { env, ...recipe }: Recipe & Pick<Place, "env">,
  { note, signal }: Host,
): Promise<Place> {
  const cold = { image: await sandbox.prepare(recipe), root, folder, env };
  const { warm } = language.spec;
  if (!warm || !buildDependencies) return cold;
  note("Compiling what the project imports");
  const layer = join(scratch, "warm");
  const request = { argv: inFolder(folder, buildDependencies), env, signal };
  const added = await addWarmLayer(sandbox, warm, cold.image, request, layer);
  // The first run of the tests will say what is wrong.
  if (!added) return cold;
  const image = await sandbox.prepare({ ...recipe, mounts: [...recipe.mounts, layer] });
  return { ...cold, image, env: { ...env, ...added } };
}

const LIMITS = { seconds: 1800, memoryBytes: 2 ** 33, processes: 1024, diskBytes: 2 ** 30, outputBytes: 2 ** 26 };

/** Runs one of the project's tools in a fresh view of it, with some files replaced. `folder` is from the root. */
export const runInProject = (
  { sandbox, place, signal }: { sandbox: Sandbox; place: Place; signal: AbortSignal },
  argv: string[],
  changed: Files,
  { folder = place.folder, collect = false } = {},
): Promise<RunResult> =>
  sandbox.run(place.image, {
    argv: inFolder(folder, argv),
    files: Object.fromEntries(changed),
    env: place.env,
    limits: LIMITS,
    collect,
    signal,
  });
