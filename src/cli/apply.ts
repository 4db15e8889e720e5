import { SetupError } from "../core/errors.js";
import { withScratch } from "../core/scratch.js";
import { withStore } from "../jobs/store.js";
import { jsonDocument } from "../report/json.js";
import { visible } from "../report/visible.js";
import { count } from "../report/words.js";
import { applyScan, openForApply } from "../scan/applying/apply.js";
import { isUrl } from "../scan/project/git.js";
import { interruptible } from "./interrupt.js";

export const apply = (folder = ".", options: { commit?: boolean; json?: boolean }): Promise<number> =>
  interruptible((host) =>
    withScratch(async (scratch) => {
      if (isUrl(folder))
        throw new SetupError("A patch is applied to a folder. Clone the repository, and name the clone.");
      const repository = await openForApply(folder, scratch, host);
      // A scan of a URL fits any clone with the same files.
      const report = await withStore(
        (store) =>
          store.lastScan({ repository: repository.name }) ?? store.lastScan({ fingerprint: repository.fingerprint() }),
      );
      if (!report) throw new SetupError(`${repository.name} has not been scanned. Run \`fixhunt scan\` on it first.`);
      const applied = await applyScan(repository, report, options.commit ?? false, host.signal);
      const summary = `Applied ${count(applied.hunks, "hunk")} to ${count(applied.files.length, "file")}.`;
      process.stdout.write(
        options.json ? jsonDocument(applied) : `${[...applied.commits.map(visible), summary].join("\n")}\n`,
      );
      return 0;
    }),
  );
