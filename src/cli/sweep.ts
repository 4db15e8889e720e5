import { perform } from "../jobs/perform.js";
import type { SweepTask } from "../jobs/task.js";
import { type FollowOptions, failsOn, follow } from "./follow.js";
import { interruptible } from "./interrupt.js";

export const sweep = (
  tool: string,
  { redis, ...options }: SweepTask & FollowOptions & { redis?: string },
): Promise<number> =>
  interruptible(async ({ signal, note }) => {
    const execute = redis ? (await import("../jobs/redis/executor.js")).performOnWorkers(redis) : perform;
    const { findings, outcomes, planned } = await follow(
      execute({ ...options, command: "sweep", tool }, signal),
      options,
    );
    if (signal.aborted) note("Interrupted. The same command resumes this sweep.");
    if (failsOn(options, findings)) return 1;
    if (!signal.aborted && outcomes.length < planned.length) return 3;
    // A gate must not pass on rules that could not be checked.
    const failed = options.failOn && outcomes.some(({ obstacle }) => obstacle === "failed");
    if (signal.aborted || (!failed && outcomes.some(({ obstacle }) => !obstacle))) return 0;
    note(failed ? "Some rules could not be checked." : "No rule could be exercised.");
    return 3;
  });
