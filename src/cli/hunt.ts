import { perform } from "../jobs/perform.js";
import type { HuntTask } from "../jobs/task.js";
import { type FollowOptions, follow } from "./follow.js";
import { Gate, type GateOptions } from "./gate.js";
import { interruptible } from "./interrupt.js";

export const hunt = (rule: string, options: HuntTask & FollowOptions & GateOptions): Promise<number> =>
  interruptible(async ({ signal }) => {
    const gate = new Gate(options);
    return gate.close(await follow(gate.marking(perform({ ...options, command: "hunt", rule }, signal)), options));
  });
