import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { NOBODY } from "./launcher.js";
import type { Project } from "./sandbox.js";

/** Under root, programs run as nobody, who must read and write the snapshot. chown follows no link below its argument. */
export const giveToNobody = ({ snapshot }: Project): Promise<unknown> =>
  promisify(execFile)("chown", ["-hR", `${NOBODY}:${NOBODY}`, snapshot]);
