import { perform } from "../jobs/perform.js";
import type { HuntTask } from "../jobs/task.js";
import { gapsOf } from "../report/gaps.js";
import { type CiOptions, withCiFiles } from "./ci-files.js";
import { type FollowOptions, follow } from "./follow.js";
import { Gate, type GateOptions } from "./gate.js";

export const hunt = (rule: string, options: HuntTask & FollowOptions & GateOptions & CiOptions): Promise<number> =>
  withCiFiles({ ...options, command: "hunt" }, async ({ signal }, run) => {
    const gate = new Gate(options);
    await follow(gate.marking(perform({ ...options, command: "hunt", rule }, signal)), options, run);
    return (await gate.close(run)) || (run.findings.length === 0 && gapsOf(run).length > 0 ? 3 : 0);
  });
