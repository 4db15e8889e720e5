import { NO_STATS } from "../core/event.js";
import { openTool } from "../hunt/open.js";
import { replay } from "../hunt/replay.js";
import { type Context, refuseUpload } from "./services.js";
import type { ReplayTask } from "./task.js";

export async function performReplay(task: ReplayTask, context: Context): Promise<void> {
  const { findings } = task;
  if (findings.some(({ source }) => source === "user")) refuseUpload(task, "your program");
  const workbench = await openTool(task, context);
  const { tool } = workbench.linter;
  context.emit({ type: "started", command: "replay", tool, rule: findings[0]?.rule ?? "", seed: null });
  for (const finding of findings) context.emit({ type: "replayed", replay: await replay(workbench, finding) });
  context.emit({ type: "finished", stats: NO_STATS });
}
