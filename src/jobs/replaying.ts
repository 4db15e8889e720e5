import pLimit from "p-limit";
import { unique } from "../core/collections.js";
import { NO_STATS } from "../core/event.js";
import { CORES } from "../core/machine.js";
import { openTool } from "../hunt/open.js";
import { hasBug, replay } from "../hunt/replay.js";
import { buildOf } from "../linter/choice.js";
import { type Context, refuseUpload } from "./services.js";
import type { ReplayTask } from "./task.js";

export async function performReplay(task: ReplayTask, context: Context): Promise<void> {
  const { findings } = task;
  if (task.bin || findings.some(({ source }) => source === "user")) refuseUpload(task, "your own files");
  const workbench = await openTool(task, context);
  const { tool } = workbench.linter;
  const rules = unique(findings.map(({ rule }) => rule));
  context.emit({
    type: "started",
    command: "replay",
    tool,
    rule: rules.length > 3 ? "*" : rules.join(","),
    seed: null,
  });
  await pLimit(CORES).map(findings, async (finding) => {
    const result = await replay(workbench, finding);
    context.emit({ type: "replayed", replay: result });
    const inNewest = buildOf(task).version === "latest" ? hasBug(result, finding) : undefined;
    if (inNewest === undefined) return;
    const advice = { newest: { version: tool.version, hasBug: inNewest } };
    context.emit({ type: "advised", id: finding.id, program: finding.program, advice });
  });
  context.emit({ type: "finished", stats: NO_STATS });
}
