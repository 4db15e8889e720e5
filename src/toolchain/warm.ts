import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { type Static, Type } from "@sinclair/typebox";
import { digestOf } from "../core/digest.js";
import { SetupError } from "../core/errors.js";
import type { Host } from "../core/host.js";
import { cacheFolder } from "../core/paths.js";
import { Argv, Closed, Dictionary } from "../core/schema.js";
import { fillArgv, type Variables } from "../core/template.js";
import type { Image, RunRequest, Sandbox } from "../sandbox/sandbox.js";
import { fillCache, listFailures } from "./cache.js";
import { run } from "./run.js";
import { isWhole } from "./seal.js";

export const WarmSchema = Closed(
  {
    variable: Type.String({ pattern: "^\\w+$", description: "The environment variable that names the cache." }),
    argv: Argv("Fills the cache."),
    files: Dictionary(Type.String(), "What that command reads. Nothing else ever adds to the cache."),
    stamp: Type.String({ description: "The file with the Unix time at which the tool last removed old entries." }),
    env: Type.Optional(Dictionary(Type.String(), "For every command that is given the cache.")),
  },
  { description: "A cache that would be cold in every sandbox. It is filled once, and runs get throwaway copies." },
);
type Warm = Static<typeof WarmSchema>;

export interface Warming extends Pick<Host, "note" | "signal"> {
  title: string;
  /** Tells apart the builds of the tool. */
  build: unknown;
  mounts: string[];
  variables: Variables;
  /** What the command needs beside the spec's `files` and `env`. */
  needs?: Pick<RunRequest, "files" | "env">;
}

const LIMITS = { seconds: 900, memoryBytes: 2 ** 32, diskBytes: 2 ** 30, processes: 256 };
const NAME = "entries";
const FILL = `export "$0=$PWD/${NAME}" && exec "$@"`;
/** A tree of links takes new entries, and leads only to read-only ones. The stamp keeps those from being removed. */
const copying = (layer: string) =>
  `cp -rs "$1" "/tmp/$0" && { [ -z "$${layer}" ] || cp -rsf "$${layer}/." "/tmp/$0"; } && date +%s >"/tmp/$0/$2" && export "$0=/tmp/$0" && shift 2 && exec "$@"`;
/** Names a folder with more entries, which a run's copy gets too. */
const layerVariable = ({ variable }: Warm) => `FIXHUNT_MORE_${variable}`;
const ADDED = ".fixhunt/added";
/** What the command added is all that is no link. */
const keeping = ({ variable }: Warm) =>
  `added="$PWD/${ADDED}" && mkdir -p "$added" && "$@" && cd "$${variable}" && find . -type f -exec cp --parents -t "$added" {} +`;

async function saveEntries(files: Map<string, Buffer>, from: string, folder: string, { stamp }: Warm): Promise<void> {
  for (const [path, bytes] of files) {
    const name = relative(from, path);
    if (!path.startsWith(`${from}/`) || name === stamp) continue;
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
}

async function filled(sandbox: Sandbox, warm: Warm, warming: Warming): Promise<string> {
  const { title, build, mounts, variables, needs, note, signal } = warming;
  const request = {
    argv: ["sh", "-c", FILL, warm.variable, ...fillArgv(warm.argv, variables)],
    files: { ...needs?.files, ...warm.files },
    env: { ...needs?.env, ...warm.env },
  };
  const digest = digestOf([build, sandbox.guest, request]);
  const folder = join(cacheFolder(), "warm", `${warm.variable}-${digest.slice(0, 16)}`);
  const entries = join(folder, "bin", NAME);
  if (isWhole(folder)) return entries;
  note(`Warming the cache of ${title}`);
  const fetch = async (staged: string) => {
    const image = await sandbox.prepare({ mounts });
    const { status, stderr, files } = await sandbox.run(image, { ...request, limits: LIMITS, collect: true, signal });
    if (status !== 0) throw new Error(`it ended with status ${status}: ${stderr}`);
    await saveEntries(files, NAME, join(staged, "bin", NAME), warm);
  };
  const failures = await fillCache(folder, NAME, [{ name: title, fetch }]);
  if (!failures) return entries;
  signal.throwIfAborted();
  throw new SetupError(`Could not warm a cache.\n${listFailures(failures)}\nRun \`fixhunt doctor\`.`);
}

/** The same sandbox, in which each command starts with its own copy of the warm cache. */
export async function withWarmCache(sandbox: Sandbox, warm: Warm, warming: Warming): Promise<Sandbox> {
  const { name, enforces, guest } = sandbox;
  // A cache is too large to fetch from a remote sandbox and send back.
  const entries = guest?.remote ? [] : [await filled(sandbox, warm, warming)];
  const prefix = entries.flatMap((folder) => [
    "sh",
    "-c",
    copying(layerVariable(warm)),
    warm.variable,
    folder,
    warm.stamp,
  ]);
  return {
    name,
    enforces,
    guest,
    prepare: (recipe) => sandbox.prepare({ ...recipe, mounts: [...recipe.mounts, ...entries] }),
    run(image, request) {
      const isBuiltProgram = request.argv[0]?.startsWith("./");
      if (isBuiltProgram) return sandbox.run(image, request);
      return sandbox.run(image, {
        ...request,
        argv: [...prefix, ...request.argv],
        env: { ...warm.env, ...request.env },
      });
    },
  };
}

/**
 * Keeps in `folder` what one command adds to the warm cache of `sandbox`. Runs that mount the folder and get the
 * returned variables start with those entries too, and cannot change them. Gives nothing if the command fails.
 */
export async function addWarmLayer(
  sandbox: Sandbox,
  warm: Warm,
  image: Image,
  request: Pick<RunRequest, "argv" | "env" | "signal">,
  folder: string,
): Promise<Record<string, string> | undefined> {
  if (sandbox.guest?.remote) return undefined;
  const argv = ["sh", "-c", keeping(warm), "sh", ...request.argv];
  const { status, files } = await sandbox.run(image, { ...request, argv, limits: LIMITS, collect: ADDED });
  if (status !== 0) return undefined;
  await mkdir(folder);
  await saveEntries(files, ADDED, folder, warm);
  // Under root, programs run as another user, whatever the umask was.
  await run("chmod", ["-R", "a+rX", folder]);
  return { [layerVariable(warm)]: folder };
}
