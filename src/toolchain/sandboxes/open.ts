import { cp } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "../../core/errors.js";
import type { Host } from "../../core/host.js";
import { cacheFolder } from "../../core/paths.js";
import { atLeast } from "../../core/version.js";
import { Bubblewrap } from "../../sandbox/bubblewrap/bubblewrap.js";
import { DeadSandboxError } from "../../sandbox/result.js";
import type { Sandbox } from "../../sandbox/sandbox.js";
import { unpackDebianPackage } from "../apt.js";
import { fillCache, listFailures, type Source } from "../cache.js";
import { condaCreate } from "../conda-forge.js";
import { onPath, probe } from "../run.js";
import { isWhole } from "../seal.js";
import { installRemedy, startRemedy } from "./remedy.js";

const OLDEST_VERSION = "0.6";

async function usableVersion(bwrap: string): Promise<string> {
  const version = (await probe(bwrap, ["--version"])).replace("bubblewrap ", "");
  if (!/^\d/.test(version) || !atLeast(version, OLDEST_VERSION)) throw new Error(`its version is ${version}`);
  return version;
}

const SOURCES: Source[] = [
  {
    name: "apt",
    async fetch(folder, scratch) {
      const bwrap = join(await unpackDebianPackage("bubblewrap", scratch), "usr", "bin", "bwrap");
      await usableVersion(bwrap);
      await cp(bwrap, join(folder, "bin", "bwrap"));
    },
  },
  { name: "conda-forge", fetch: (folder) => condaCreate("bubblewrap", folder) },
];

/** Finds a recent enough bubblewrap on PATH or in the cache, or else fetches one into the cache. */
export async function findBubblewrap(note: (text: string) => void): Promise<{ bwrap: string; version: string }> {
  for (const bwrap of onPath("bwrap")) {
    const version = await usableVersion(bwrap).catch(() => undefined);
    if (version) return { bwrap, version };
  }
  const folder = join(cacheFolder(), "bubblewrap");
  const bwrap = join(folder, "bin", "bwrap");
  if (!isWhole(folder)) {
    note("Fetching bubblewrap, the sandbox");
    const failures = await fillCache(folder, "bwrap", SOURCES);
    if (failures) {
      throw new SetupError(
        `The sandbox needs bubblewrap ${OLDEST_VERSION} or later. Fetching it failed.\n` +
          `${listFailures(failures)}\n${installRemedy("bubblewrap")}`,
      );
    }
  }
  const version = await usableVersion(bwrap).catch((error: Error) => {
    throw new SetupError(
      `The cached bubblewrap does not run: ${error.message.trim()}\nDelete ${folder} and try again.`,
    );
  });
  return { bwrap, version };
}

export async function openBubblewrap(note: (text: string) => void): Promise<Sandbox> {
  if (process.platform !== "linux") {
    throw new SetupError("bubblewrap needs Linux. Use a container, WSL 2 or a Linux VM.");
  }
  const { bwrap, version } = await findBubblewrap(note);
  const sandbox = new Bubblewrap(bwrap, version);
  try {
    await sandbox.run(await sandbox.prepare({ mounts: [] }), { argv: ["true"], files: { empty: "" }, collect: true });
  } catch (error) {
    if (!(error instanceof DeadSandboxError)) throw error;
    throw new SetupError(`The sandbox does not start: ${error.complaints}\n${startRemedy(bwrap, error.complaints)}`);
  }
  return sandbox;
}

const openContainer = async (host: Host) => (await import("./container.js")).openContainer(host);

/** There is no way to run without a sandbox, and one that is paid for is used only when it is named. */
export async function openSandbox(host: Host): Promise<Sandbox> {
  if (host.backEnd === "nebius") return (await import("../../sandbox/nebius/nebius.js")).openNebius(host);
  if (host.backEnd === "container") return openContainer(host);
  return openBubblewrap(host.note).catch(async (refusal: unknown) => {
    if (host.backEnd || !(refusal instanceof SetupError)) throw refusal;
    const container = await openContainer(host).catch((error: Error) => {
      throw new SetupError(
        `Programs run only in a sandbox, and neither kind works here.\n\n${refusal.message}\n\n${error.message}`,
      );
    });
    host.note(`Using ${container.name}, which is slower than bubblewrap. ${refusal.message.split(/\n|(?<=\.) /)[0]}`);
    return container;
  });
}
