import type { RunEvent } from "../core/event.js";
import type { ScanReport } from "../core/scan.js";
import { keeper } from "../jobs/keeper.js";
import { perform } from "../jobs/perform.js";
import type { ScanTask } from "../jobs/task.js";
import { coloursFor } from "../report/colours.js";
import { findingJson, jsonDocument } from "../report/json.js";
import { renderBreak, renderChoices, renderScanSummary } from "../report/scan.js";
import { patchPaths } from "../report/scan-files.js";
import { withStore } from "../store/store.js";
import { interruptible } from "./interrupt.js";
import { Progress, print } from "./progress.js";

type Options = ScanTask & { json?: boolean };

function show(event: RunEvent, json: boolean): void {
  const stream = json || event.type === "chosen" ? process.stderr : process.stdout;
  const colours = coloursFor(stream);
  if (event.type === "chosen") print(stream, `${renderChoices(event.choices, colours)}\n`);
  if (event.type === "break") print(stream, `\n${renderBreak(event.broken, colours)}\n`);
  if (event.type !== "scanned") return;
  print(
    process.stdout,
    json ? jsonDocument(scanJson(event.report)) : `\n${renderScanSummary(event.report, colours)}\n`,
  );
}

function scanJson(report: ScanReport) {
  const { patches: _, findings, hunks, ...rest } = report;
  const { verified, unverified } = patchPaths(report);
  return {
    ...rest,
    findings: findings.map(findingJson),
    hunks: hunks.map(({ file, line, label, rules, verified }) => ({ file, line, label, rules, verified })),
    patch: verified,
    unverifiedPatch: unverified,
  };
}

export const scan = (repository: string, subfolder: string | undefined, options: Options): Promise<number> =>
  interruptible(({ signal }) =>
    withStore(async (store) => {
      const keep = keeper(store);
      const progress = new Progress();
      let status = 3;
      try {
        for await (const event of perform({ ...options, command: "scan", repository, subfolder }, signal)) {
          keep(event);
          progress.update(event);
          show(event, options.json ?? false);
          if (event.type === "scanned") status = event.report.findings.length > 0 ? 1 : event.report.unjudged ? 3 : 0;
        }
        return status;
      } finally {
        progress.stop();
      }
    }),
  );
