import { SetupError } from "../core/errors.js";
import type { Host } from "../core/host.js";
import type { Variables } from "../core/template.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Platform } from "../toolchain/guest.js";
import { installTool, localTool, plainInstall } from "../toolchain/install.js";
import type { Installation } from "../toolchain/installation.js";
import { newestVersion } from "../toolchain/releases.js";
import { checkoutMounts } from "./checkout.js";
import { type LinterSetup, printedVersion } from "./commands.js";
import { Linter } from "./linter.js";
import type { LinterSpec } from "./spec.js";
import { releaseOf, specFor } from "./specs.js";
import { assertSupported } from "./versions.js";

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
  const { bin, modules } = installation;
  const mounts = [...installation.mounts, ...checkoutMounts(spec)];
  const image = await surroundings.sandbox.prepare({ mounts: [...mounts, ...surroundings.runtime.mounts] });
  return { ...surroundings, spec, image, mounts, bin, modules, isRelease: false, plain: { commands: [], bin } };
}

/** The spec for the release that a version names, if that release can be used. */
export async function specOfRelease(spec: LinterSpec, asked = spec.version, platform?: Platform): Promise<LinterSpec> {
  const version = asked === "latest" && !spec.runsOn ? await newestVersion(spec.id, spec.install, platform) : asked;
  const release = specFor(spec, version);
  if (release.runsOn && version !== spec.version) {
    throw new SetupError(
      `The spec of ${spec.id} has no "install" of its own, so its only version is ${spec.version}. Add one, or pass a local build with --bin.`,
    );
  }
  assertSupported(release);
  return release;
}

export async function openLinter(spec: LinterSpec, build: Build, surroundings: Surroundings): Promise<Linter> {
  const { note, platform } = surroundings;
  if (build.bin) {
    const setup = await setUp(spec, await localTool(build.bin, spec.install.routes, platform), surroundings);
    const local = specFor(spec, await printedVersion(setup));
    assertSupported(local);
    return new Linter({ ...setup, spec: local });
  }
  const release = await specOfRelease(spec, build.version, platform);
  const installed = releaseOf(release);
  const setup = await setUp(release, await installTool(installed, release.install, note, platform), surroundings);
  return new Linter({ ...setup, isRelease: !release.checkout, plain: plainInstall(installed, release.install) });
}
