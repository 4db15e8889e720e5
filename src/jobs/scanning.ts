import { mergedAdvice } from "../core/advice.js";
import type { RunEvent } from "../core/event.js";
import type { Break } from "../core/scan.js";
import type { Linter } from "../linter/linter.js";
import { scan } from "../scan/scan.js";
import { advise } from "../triage/advisor.js";
import { bankedFindings } from "../triage/bank.js";
import { exhibitOfBreak } from "../triage/exhibit.js";
import { type Context, refuseUpload } from "./services.js";
import { withStore } from "./store.js";
import type { ScanTask } from "./task.js";

const riskyRules = (tool: string) =>
  withStore((store) =>
    [...store.findings({ tool, rank: "likely" }), ...bankedFindings({ tool, rank: "likely" })].map(({ rule }) => rule),
  );

export async function performScan(task: ScanTask, context: Context): Promise<void> {
  refuseUpload(task, "the project");
  const review = (linter: Linter, breaks: Break[], emit: (event: RunEvent) => void) =>
    advise(context, linter, breaks.map(exhibitOfBreak), {
      ...context,
      emit(event) {
        const broken = event.type === "advised" && breaks.find(({ id }) => id === event.id);
        if (broken) broken.advisory = mergedAdvice(broken.advisory, event.advice);
        emit(event);
      },
    });
  for await (const event of scan(task.repository, { ...task, seconds: task.time, riskyRules, review }, context))
    context.emit(event);
}
