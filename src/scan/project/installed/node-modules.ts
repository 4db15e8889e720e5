import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { isLikeThisMachine } from "../../../toolchain/guest.js";
import type { PackageFolder } from "./kind.js";

export const nodeModules: PackageFolder = {
  misfit(repository, folder, platform) {
    if (isLikeThisMachine(platform)) return undefined;
    // Whatever uses fsevents does without it on Linux.
    const [native] = globSync(["**/*.node", `**/*${process.platform}-${process.arch}*/package.json`], {
      cwd: join(repository.root, folder),
      dot: true,
      followSymbolicLinks: false,
      ignore: ["**/fsevents/**"],
    });
    return native && `${dirname(native)} is built for this machine, not for Linux ${platform.arch}`;
  },
};
