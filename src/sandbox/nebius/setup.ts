import { mkdir, rm } from "node:fs/promises";
import { execa } from "execa";
import { SetupError } from "../../core/errors.js";
import { NO_SECRETS } from "../../services/keys.js";
import { FD } from "../launcher.js";
import type { Project } from "../sandbox.js";

// What a set-up step writes must stay in the snapshot, so the whole project comes back from the VM.

/** Links and modes are kept, which a run's collected files lack. */
export const wholeProjectCollector = ({ shared }: Project): string[] => [
  ...[
    "/bin/sh",
    "-c",
    `tar --create --anchored --no-wildcards "$@" --file=- . >&${FD.filesOut} && echo done >&${FD.report}`,
    "sh",
  ],
  ...shared.map((folder) => `--exclude=./${folder}`),
];

/** The system's tar writes nothing outside the folder. The library would also rewrite a link to an interpreter. */
export async function replaceSnapshot({ snapshot }: Project, archive: Buffer): Promise<void> {
  await rm(snapshot, { recursive: true });
  await mkdir(snapshot);
  const options = ["--no-same-owner", "--no-same-permissions"];
  await execa("tar", ["-x", ...options, "-f", "-"], { cwd: snapshot, input: archive, env: NO_SECRETS }).catch(
    (error: Error) => {
      throw new SetupError(`Could not unpack what the set-up step wrote: ${error.message}`);
    },
  );
}
