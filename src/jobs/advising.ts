import type { RunEvent } from "../core/event.js";
import type { Finding } from "../core/finding.js";
import { RunSummary } from "../core/run.js";
import type { Workbench } from "../oracle/subject.js";
import { advise } from "../triage/advisor.js";
import { exhibitOf } from "../triage/exhibit.js";
import { tryOnNewest } from "./releases.js";
import type { Context } from "./services.js";
import { withStore } from "./store.js";
import type { Searching } from "./task.js";

/** `searched` is the task of a hunt or sweep, whose findings are also tried on the newest release. */
export const adviserFor =
  (workbench: Workbench, context: Context, searched?: Searching) => async (findings: Finding[]) => {
    const triesNewest = searched && searched.newest !== false && !searched.against && !workbench.sandbox.guest?.remote;
    await Promise.all([
      advise(context, workbench.linter, findings.map(exhibitOf), context),
      triesNewest && tryOnNewest(workbench, searched, findings, context),
    ]);
  };

/** Passes a run on, and before it finishes adds advice on the findings that nobody has dealt with. */
export async function relay(
  events: AsyncIterable<RunEvent>,
  adviseOn: (findings: Finding[]) => Promise<void>,
  { emit, signal }: Pick<Context, "emit" | "signal">,
): Promise<void> {
  const summary = new RunSummary();
  for await (const event of events) {
    summary.add(event);
    if (event.type === "finished") {
      const open = await withStore((store) => summary.findings.filter((finding) => !store.withStatus(finding).status));
      await adviseOn(open);
      // Unfinished, it can be resumed.
      if (signal.aborted && summary.started?.command === "sweep") return;
    }
    emit(event);
  }
}
