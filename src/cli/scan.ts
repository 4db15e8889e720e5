import type { RunEvent } from "../core/event.js";
import type { ScanReport } from "../core/scan.js";
import { keeper } from "../jobs/keeper.js";
import { perform } from "../jobs/perform.js";
import { withStore } from "../jobs/store.js";
import type { ScanTask } from "../jobs/task.js";
import { coloursFor } from "../report/colours.js";
import { gapsOf } from "../report/gaps.js";
import { findingJson, jsonDocument } from "../report/json.js";
import { renderBreak, renderChoices } from "../report/scan.js";
import { patchPaths } from "../report/scan-files.js";
import { renderScanSummary } from "../report/scan-summary.js";
import { fixCounts } from "../report/scan-words.js";
import { type CiOptions, withCiFiles } from "./ci-files.js";
import { Gate, type GateOptions } from "./gate.js";
import { Progress, print } from "./progress.js";

type Options = ScanTask & GateOptions & CiOptions & { json?: boolean };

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
    stats: { ...report.stats, ...fixCounts(report) },
    findings: findings.map(findingJson),
    hunks: hunks.map(({ removed: _, added: __, ...hunk }) => hunk),
    patch: verified,
    unverifiedPatch: unverified,
  };
}

export const scan = (repository: string, subfolder: string | undefined, options: Options): Promise<number> =>
  withCiFiles({ ...options, command: "scan", input: repository }, ({ signal }, run) =>
    withStore(async (store) => {
      const gate = new Gate(options);
      const keep = keeper(store);
      const progress = new Progress();
      try {
        for await (const event of gate.marking(
          perform({ ...options, command: "scan", repository, subfolder }, signal),
        )) {
          keep(event);
          progress.update(event);
          show(event, options.json ?? false);
          run.add(event);
        }
        return (await gate.close(run)) || (run.report && gapsOf(run).length === 0 ? 0 : 3);
      } finally {
        progress.stop();
      }
    }),
  );
