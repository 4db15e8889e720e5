import { SetupError } from "../core/errors.js";
import type { Host } from "../core/host.js";
import { fillArgv, type Variables } from "../core/template.js";
import type { Image, Sandbox } from "../sandbox/sandbox.js";
import { installTool, localTool, plainInstall } from "../toolchain/install.js";
import type { Installation } from "../toolchain/installation.js";
import { Linter, outputOf } from "./linter.js";
import type { LinterSpec } from "./spec.js";
import { specFor } from "./specs.js";

/** A release to install, or a local build. */
export interface Build {
  version?: string;
  bin?: string;
}

interface Surroundings extends Host {
  sandbox: Sandbox;
  /** The language's interpreter, which some linters run on, and its usual command. */
  runtime: Installation & { command: string };
  variables: Variables;
}

async function versionOf(spec: LinterSpec, bin: string, sandbox: Sandbox, image: Image): Promise<string> {
  const result = await sandbox.run(image, { argv: fillArgv(spec.versionCommand, { bin }) });
  const version = result.status === 0 && /\d+\.\d+\.\d+[\w.+-]*/.exec(outputOf(result))?.[0];
  if (version) return version;
  throw new SetupError(
    `${bin} does not look like ${spec.id}: it printed no version. ${outputOf(result).slice(0, 300)}`,
  );
}

export async function openLinter(spec: LinterSpec, build: Build, surroundings: Surroundings): Promise<Linter> {
  const { sandbox, note } = surroundings;
  if (build.bin) {
    const { bin, mounts } = await localTool(build.bin);
    const image = await sandbox.prepare({ mounts: [...mounts, ...surroundings.runtime.mounts] });
    const local = specFor(spec, await versionOf(spec, bin, sandbox, image));
    return new Linter({ ...surroundings, spec: local, image, bin, plain: { commands: [], bin } });
  }
  const release = specFor(spec, build.version ?? spec.version);
  const { bin, mounts } = await installTool(release, release.install, note);
  const image = await sandbox.prepare({ mounts: [...mounts, ...surroundings.runtime.mounts] });
  return new Linter({ ...surroundings, spec: release, image, bin, plain: plainInstall(release, release.install) });
}
