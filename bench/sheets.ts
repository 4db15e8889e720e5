import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { openTool } from "../src/hunt/open.js";
import { host } from "../tests/support/subjects.js";
import type { Report } from "./cli.js";

/**
 * Runs a sheet's shell block, and says whether it shows the finding. The block gets a sandbox, and the linter that is
 * already installed in place of its download.
 */
export async function sheetRunner(tool: string): Promise<(finding: Report["findings"][number]) => Promise<boolean>> {
  const { sandbox, linter, runner } = await openTool({ tool }, host);
  const image = await sandbox.prepare({ mounts: linter.mounts });
  const env = { PATH: `${dirname(runner.installation.bin)}:/usr/bin:/bin` };
  return async ({ sheet, kind, fixed }) => {
    const block = /(`{3,})sh\n(.*?)\n\1\n/s.exec(readFileSync(sheet, "utf8"))?.[2] ?? "";
    const script = block.replace(/^python3 -m pip install .*/m, `ln -s ${linter.mounts[0]} .tool`);
    const { stdout, stderr } = await sandbox.run(image, { argv: ["sh", "-c", script], env, limits: { seconds: 30 } });
    if (fixed === null || kind === "fixpoint")
      return linter.spec.signs.some(({ pattern }) => new RegExp(pattern).test(String(stderr)));
    const [, before, after] = String(stdout).split(/== (?:before|after)\$?\n/);
    return after !== undefined && before !== after;
  };
}
