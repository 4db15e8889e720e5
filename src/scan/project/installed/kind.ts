import type { Platform } from "../../../toolchain/guest.js";
import type { Repository } from "../repository.js";

/** One kind of folder into which a project's packages are installed. Each gives nothing for a folder of another kind. */
export interface PackageFolder {
  /** What it needs of this machine, outside the project. */
  mounts?(repository: Repository, folder: string): string[];
  /** Why it cannot work in a guest, if it cannot. */
  misfit(repository: Repository, folder: string, platform: Platform): string | undefined;
}
