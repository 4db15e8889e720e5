import { join, resolve } from "node:path";
import { withStore } from "../jobs/store.js";
import { jsonDocument } from "../report/json.js";
import { visible } from "../report/visible.js";
import { count } from "../report/words.js";
import { writeSite } from "../server/pages/site-folder.js";
import { staticSite } from "../server/pages/static-site.js";

/** `fixhunt render [folder]`: writes the dashboard as a static site. */
export const render = (place: string | undefined, options: { private?: boolean; json?: boolean }): Promise<number> =>
  withStore((store) => {
    const folder = resolve(place ?? "fixhunt-site");
    const { files, findings, runs } = staticSite(store, options.private ?? false);
    writeSite(folder, files);
    const lines = [
      `Wrote ${count(findings, "finding")} and ${count(runs, "run")}. Open ${visible(join(folder, "index.html"))}`,
      options.private
        ? "It includes scans, checks and other findings from your own code."
        : "Scans, checks and other findings from your own code are left out; --private includes them.",
    ];
    process.stdout.write(options.json ? jsonDocument({ folder, findings, runs }) : `${lines.join("\n")}\n`);
    return 0;
  });
