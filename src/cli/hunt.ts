import { perform } from "../jobs/perform.js";
import type { HuntTask } from "../jobs/task.js";
import { type FollowOptions, failsOn, follow } from "./follow.js";
import { interruptible } from "./interrupt.js";

export const hunt = (rule: string, options: HuntTask & FollowOptions): Promise<number> =>
  interruptible(async ({ signal }) => {
    const { findings } = await follow(perform({ ...options, command: "hunt", rule }, signal), options);
    return Number(failsOn(options, findings));
  });
