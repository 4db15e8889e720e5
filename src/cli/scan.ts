import type { RunEvent } from "../core/event.js";
import type { ScanReport } from "../core/scan.js";
import { coloursFor } from "../report/colours.js";
import { publishBreak, publishPatches } from "../report/evidence.js";
import { jsonDocument, sheetPath } from "../report/json.js";
import { renderBreak, renderChoices, renderScanSummary } from "../report/scan.js";
import { patchPaths } from "../report/scan-files.js";
import { type ScanOptions, scan as scanProject } from "../scan/scan.js";
import { runRecorder } from "../store/recorder.js";
import { withStore } from "../store/store.js";
import { interruptible } from "./interrupt.js";
import { Progress, print } from "./progress.js";

type Options = Omit<ScanOptions, "riskyRules" | "seconds"> & { json?: boolean; time?: number };

function show(event: RunEvent, json: boolean): void {
  const stream = json || event.type === "chosen" ? process.stderr : process.stdout;
  const colours = coloursFor(stream);
  if (event.type === "chosen") print(stream, `${renderChoices(event.choices, colours)}\n`);
  if (event.type === "break") {
    publishBreak(event.broken);
    print(stream, `\n${renderBreak(event.broken, colours)}\n`);
  }
  if (event.type !== "scanned") return;
  publishPatches(event.report);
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
    findings: findings.map((broken) => ({ ...broken, sheet: sheetPath(broken) })),
    hunks: hunks.map(({ file, line, label, rules, verified }) => ({ file, line, label, rules, verified })),
    patch: verified,
    unverifiedPatch: unverified,
  };
}

export const scan = (repository: string, subfolder: string | undefined, options: Options): Promise<number> =>
  interruptible((host) =>
    withStore(async (store) => {
      const riskyRules = async (tool: string) => store.findings({ tool, rank: "likely" }).map(({ rule }) => rule);
      const record = runRecorder(store);
      const progress = new Progress();
      try {
        for await (const event of scanProject(
          repository,
          { ...options, subfolder, seconds: options.time, riskyRules },
          host,
        )) {
          record(event);
          progress.update(event);
          show(event, options.json ?? false);
          if (event.type === "scanned")
            process.exitCode = event.report.findings.length > 0 ? 1 : event.report.unjudged ? 3 : 0;
        }
        return Number(process.exitCode);
      } finally {
        progress.stop();
      }
    }),
  );
