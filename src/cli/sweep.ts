import type { RuleOutcome } from "../core/event.js";
import { perform } from "../jobs/perform.js";
import { polisher } from "../jobs/polishing.js";
import type { SweepTask } from "../jobs/task.js";
import { type CiOptions, withCiFiles } from "./ci-files.js";
import { type FollowOptions, follow } from "./follow.js";
import { Gate, type GateOptions } from "./gate.js";

type Options = SweepTask & FollowOptions & GateOptions & CiOptions & { redis?: string };

export const sweep = (tool: string, { redis, ...options }: Options): Promise<number> =>
  withCiFiles({ ...options, command: "sweep" }, async ({ signal, note }, run) => {
    const gate = new Gate(options);
    const execute = redis ? (await import("../jobs/redis/executor.js")).performOnWorkers(redis) : perform;
    const task = { ...options, command: "sweep", tool } as const;
    await follow(gate.marking(execute(task, signal), polisher(task, { signal, note })), options, run);
    const { outcomes, planned } = run;
    if (signal.aborted) note("Interrupted. The same command resumes this sweep.");
    const status = await gate.close(run);
    if (status !== 0 || signal.aborted) return status;
    if (outcomes.length < planned.length) return 3;
    // A gate must not pass on rules that could not be checked.
    const isNamed = (rule: string) => options.failOn === "new" && run.named?.includes(rule);
    const isUnchecked = ({ rule, obstacle }: RuleOutcome) =>
      obstacle === "failed" || (obstacle?.startsWith("never-") && isNamed(rule));
    const failed = options.failOn && outcomes.some(isUnchecked);
    if (!failed && outcomes.some(({ obstacle }) => !obstacle)) return 0;
    note(failed ? "Some rules could not be checked." : "No rule could be exercised.");
    return 3;
  });
