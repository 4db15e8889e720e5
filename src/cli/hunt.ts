import { unintended } from "../core/finding.js";
import { perform } from "../jobs/perform.js";
import { polisher } from "../jobs/polishing.js";
import type { HuntTask } from "../jobs/task.js";
import { searchGap } from "../report/gaps.js";
import { type CiOptions, withCiFiles } from "./ci-files.js";
import { type FollowOptions, follow } from "./follow.js";
import { Gate, type GateOptions } from "./gate.js";

export const hunt = (rule: string, options: HuntTask & FollowOptions & GateOptions & CiOptions): Promise<number> =>
  withCiFiles({ ...options, command: "hunt" }, async ({ signal, note }, run) => {
    const gate = new Gate(options);
    const events = perform({ ...options, command: "hunt", rule }, signal);
    await follow(gate.marking(events, polisher(options, { signal, note })), options, run);
    // Half a search is a result only if it found a bug, and never one that passes a gate.
    const mustBeWhole = options.failOn || unintended(run.findings).length === 0;
    return (await gate.close(run)) || (mustBeWhole && searchGap(run) ? 3 : 0);
  });
