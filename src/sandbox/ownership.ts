import { execFile } from "node:child_process";
import { chmod } from "node:fs/promises";
import { promisify } from "node:util";
import { NOBODY } from "./launcher.js";
import type { Project } from "./sandbox.js";

/** Under root, programs run as nobody, who must read and write the snapshot. chown follows no link below its argument. */
export async function giveToNobody({ snapshot }: Project): Promise<void> {
  // The sandbox enters it as root with no capabilities, whatever the umask was.
  await chmod(snapshot, 0o755);
  await promisify(execFile)("chown", ["-hR", `${NOBODY}:${NOBODY}`, snapshot]);
}
