import type { Host } from "../core/host.js";
import type { Variables } from "../core/template.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Platform } from "../toolchain/guest.js";
import { installTool, localTool, plainInstall } from "../toolchain/install.js";
import type { Installation } from "../toolchain/installation.js";
import { newestVersion } from "../toolchain/releases.js";
import { type LinterSetup, printedVersion } from "./commands.js";
import { Linter } from "./linter.js";
import type { LinterSpec } from "./spec.js";
import { specFor } from "./specs.js";

/** A release to install, or a local build. */
export interface Build {
  /** An exact version, or `latest`. */
  version?: string;
  bin?: string;
}

interface Surroundings extends Host {
  sandbox: Sandbox;
  /** The language's interpreter, which some linters run on, and its usual command. */
  runtime: Installation & { command: string };
  variables: Variables;
  platform?: Platform;
}

async function setUp(spec: LinterSpec, installation: Installation, surroundings: Surroundings): Promise<LinterSetup> {
  const { bin, modules, mounts } = installation;
  const image = await surroundings.sandbox.prepare({ mounts: [...mounts, ...surroundings.runtime.mounts] });
  return { ...surroundings, spec, image, mounts, bin, modules, isRelease: false, plain: { commands: [], bin } };
}

export async function openLinter(spec: LinterSpec, build: Build, surroundings: Surroundings): Promise<Linter> {
  const { note, platform } = surroundings;
  if (build.bin) {
    const setup = await setUp(spec, await localTool(build.bin, spec.install.routes, platform), surroundings);
    return new Linter({ ...setup, spec: specFor(spec, await printedVersion(setup)) });
  }
  const version = build.version === "latest" ? await newestVersion(spec.id, spec.install, platform) : build.version;
  const release = specFor(spec, version ?? spec.version);
  const setup = await setUp(release, await installTool(release, release.install, note, platform), surroundings);
  return new Linter({ ...setup, isRelease: true, plain: plainInstall(release, release.install) });
}
