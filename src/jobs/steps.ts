import type { RunEvent } from "../core/event.js";
import { joined } from "../core/host.js";
import { releaseName } from "../core/version.js";
import type { Experience } from "../generate/mutator.js";
import { openTool } from "../hunt/open.js";
import { huntRule, planOf } from "../hunt/sweep-rule.js";
import type { Workbench } from "../oracle/subject.js";
import { advise } from "../triage/advisor.js";
import { searchFor } from "./searching.js";
import { type Context, openServices } from "./services.js";
import type { Step } from "./task.js";

/** What this process keeps from one step to the next. */
let open: { tool: string; workbench: Workbench } | undefined;
let learned: { sweep: string; experience: Experience } | undefined;

/** Takes one step of a sweep. `interrupt` is the same for every step of a process. */
export async function takeStep(step: Step, interrupt: AbortSignal, emit: (event: RunEvent) => void): Promise<unknown> {
  const stop = new AbortController();
  const context = await openServices(step, { signal: joined(interrupt, stop.signal), emit });
  try {
    // A paid sandbox is tied to the budget of one job, so it is not kept.
    const workbench = await (step.sandbox === "nebius"
      ? openTool(step, context)
      : keptOpen(step, { ...context, signal: interrupt }));
    if (step.command === "plan") return await planOf(workbench.linter, step.rules);
    if (step.command === "advise") return await advise(context, workbench.linter, step.exhibits, context);
    if (learned?.sweep !== step.sweep) learned = { sweep: step.sweep, experience: new Map() };
    return await huntRule(workbench, step.order, { ...searchFor(step, workbench, context), ...learned, emit });
  } finally {
    stop.abort();
    await context.budget?.settled();
  }
}

async function keptOpen({ tool }: Step, context: Context): Promise<Workbench> {
  if (open?.tool === tool) return open.workbench;
  const workbench = await openTool({ tool }, context);
  open = { tool: releaseName(workbench.linter.tool), workbench };
  return workbench;
}
