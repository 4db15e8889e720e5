import type { RunEvent } from "../core/event.js";
import { joined } from "../core/host.js";
import { streamOf } from "../core/stream.js";
import { type Context, openServices } from "./services.js";
import type { Task } from "./task.js";

/** Without `--budget`, this is all that one hunt spends on models. */
const HUNT_MODEL_CAP = 0.02;

/** Does a task, for the command line and the server alike. Aborting ends it early, with what it has. */
export async function* perform(task: Task, signal: AbortSignal): AsyncIterable<RunEvent> {
  const events = eventsOf(task, signal);
  if (task.command === "scan" || task.command === "replay") return yield* events;
  yield* (await import("./former-statuses.js")).withFormerStatuses(events, task, signal);
}

const eventsOf = (task: Task, interrupt: AbortSignal): AsyncIterable<RunEvent> =>
  streamOf(async (tell) => {
    const isPrivate = "seeds" in task && Boolean(task.seeds);
    const emit = (event: RunEvent) => tell(isPrivate && event.type === "started" ? { ...event, isPrivate } : event);
    const stop = new AbortController();
    const signal = joined(interrupt, stop.signal);
    const context = await openServices(task, { signal, emit }, task.command === "hunt" ? HUNT_MODEL_CAP : undefined);
    try {
      await dispatch(task, context);
    } finally {
      // After an error or Ctrl-C, paid calls may still be under way.
      stop.abort();
      await context.budget?.settled();
    }
  });

async function dispatch(task: Task, context: Context): Promise<void> {
  if (task.command === "scan") return (await import("./scanning.js")).performScan(task, context);
  if (task.command === "replay") return (await import("./replaying.js")).performReplay(task, context);
  if (task.command === "sweep") return (await import("./sweeping.js")).performSweep(task, context);
  const { performCheck, performHunt } = await import("./hunting.js");
  return task.command === "check" ? performCheck(task, context) : performHunt(task, context);
}
