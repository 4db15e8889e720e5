import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sha256 } from "../../core/digest.js";
import { SetupError } from "../../core/errors.js";
import { checked, withDigest } from "../../core/json-cache.js";
import { isRunning } from "../../core/machine.js";
import { homeFolder } from "../../core/paths.js";
import type { Swap } from "./swap.js";

/** What an apply is about to do, which is enough for the next one to undo it. */
export interface Intent {
  swaps: Swap[];
  /** With `--commit`: the commit that it began from, and the files as git names them. */
  committing?: { base: string; files: string[] };
}

/** Holds the intent of the one apply that is under way in a folder. Not in that folder, whose files anyone may have written. */
export class Journal {
  private readonly path: string;

  constructor(private readonly root: string) {
    this.path = join(homeFolder(), "applying", sha256(root));
  }

  begin(intent: Intent): void {
    mkdirSync(dirname(this.path), { recursive: true });
    try {
      writeFileSync(this.path, withDigest({ ...intent, pid: process.pid }), { flag: "wx", flush: true });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") throw this.busy();
      this.end();
      throw error;
    }
  }

  end(): void {
    rmSync(this.path, { force: true });
  }

  /** The intent of an apply that was killed. */
  abandoned(): Intent | undefined {
    if (!existsSync(this.path)) return undefined;
    const entry = checked<Intent & { pid: number }>(readFileSync(this.path, "utf8"));
    // One that was killed while it wrote its intent had changed nothing.
    if (!entry) this.end();
    else if (entry.pid !== process.pid && isRunning(entry.pid)) throw this.busy();
    return entry;
  }

  private busy(): SetupError {
    return new SetupError(`Another \`fixhunt apply\` is at work in ${this.root}. If none is, delete ${this.path}.`);
  }
}
