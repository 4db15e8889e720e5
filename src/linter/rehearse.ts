import { SetupError } from "../core/errors.js";
import { withScratch } from "../core/scratch.js";
import { isLikeThisMachine } from "../toolchain/guest.js";
import { run } from "../toolchain/run.js";
import { checkoutMounts } from "./checkout.js";
import { type Call, LIMITS, type LinterSetup, pathFor, plainFix } from "./commands.js";

/** Brings what was installed into the sandbox's folder, folders as links, and then runs the command there. */
const IN_INSTALLED_FOLDER =
  'find "$0" -mindepth 1 -maxdepth 1 -type d -exec ln -s {} . ";" -o -exec cp {} . ";" && exec "$@"';

/** Follows a sheet's commands to the letter, and returns the files that they leave. Only installing is not sandboxed. */
export async function rehearse(setup: LinterSetup, call: Call): Promise<Map<string, Buffer>> {
  const { sandbox, runtime, signal, spec } = setup;
  const { install, files, fix } = plainFix(setup, call);
  const installs = install.length > 0;
  if (installs && sandbox.guest && !isLikeThisMachine(sandbox.guest)) {
    throw new SetupError(
      `The plain commands install a linter for this machine, and the sandbox is Linux ${sandbox.guest.arch}. Rehearse them on such a machine.`,
    );
  }
  return withScratch(async (folder) => {
    for (const [command = "", ...args] of install) {
      await run(command, args, { cwd: folder }).catch((error: Error) => {
        throw new SetupError(`${[command, ...args].join(" ")} failed: ${error.message}`);
      });
    }
    await run("chmod", ["-R", "a+rX", folder]);
    const mounts = [folder, ...checkoutMounts(spec), ...runtime.mounts];
    const image = installs ? await sandbox.prepare({ mounts }) : setup.image;
    const result = await sandbox.run(image, {
      argv: installs ? ["sh", "-c", IN_INSTALLED_FOLDER, folder, ...fix] : fix,
      files: { ...files, ...Object.fromEntries(call.files) },
      env: { PATH: pathFor(setup) },
      limits: { ...LIMITS, seconds: 60 },
      collect: true,
      signal,
    });
    return result.files;
  });
}
