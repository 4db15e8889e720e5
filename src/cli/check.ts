import { MAX_PROGRAM_BYTES } from "../core/program.js";
import { readTextFile } from "../core/text-file.js";
import { perform } from "../jobs/perform.js";
import type { CheckTask } from "../jobs/task.js";
import { type CiOptions, withCiFiles } from "./ci-files.js";
import { type FollowOptions, follow } from "./follow.js";

export const check = (
  rule: string,
  fileName: string,
  options: CheckTask & FollowOptions & CiOptions,
): Promise<number> =>
  withCiFiles({ ...options, command: "check", input: fileName }, async ({ signal }, run) => {
    const program = readTextFile(fileName, MAX_PROGRAM_BYTES);
    const events = perform({ ...options, command: "check", rule, program, fileName }, signal);
    const { findings, judged } = await follow(events, options, run);
    if (findings.length > 0) return 1;
    return judged?.verdict === "same" ? 0 : 3;
  });
