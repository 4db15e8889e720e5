import { randomInt } from "node:crypto";
import { statSync } from "node:fs";
import { UserSeeds } from "../generate/user-seeds.js";
import { openTool, type ToolChoice } from "../hunt/open.js";
import { sweep as sweepRules } from "../hunt/sweep.js";
import { withStore } from "../store/store.js";
import { shortHash } from "../triage/cause.js";
import { type FollowOptions, failsOn, follow } from "./follow.js";
import { interruptible } from "./interrupt.js";

interface Options extends ToolChoice, FollowOptions {
  rules?: string[];
  time?: number;
  programs?: number;
  seed?: number;
  seeds?: string[];
  unsafe?: boolean;
  fresh?: boolean;
}

export const sweep = (tool: string, options: Options): Promise<number> =>
  interruptible(async (host) => {
    const { rules, time, programs, seeds = [], unsafe = false, bin } = options;
    const workbench = await openTool({ ...options, tool }, host);
    // A local build that was rebuilt is another linter, whatever version it prints.
    const key = shortHash(
      JSON.stringify([
        workbench.linter.tool,
        bin && statSync(bin).mtimeMs,
        rules,
        time,
        programs,
        seeds,
        unsafe,
        options.seed,
      ]),
    );
    const events = sweepRules(workbench, {
      rules,
      unsafe,
      key,
      secondsPerRule: time,
      programsPerRule: programs,
      seed: options.seed ?? randomInt(1_000_000),
      userSeeds: new UserSeeds(seeds, workbench.language, host.note),
      earlier: options.fresh ? [] : await withStore((store) => store.interruptedSweep(key)),
      signal: host.signal,
    });
    const { findings, outcomes } = await follow(events, options);
    if (host.signal.aborted) host.note("Interrupted. The same command resumes this sweep.");
    if (failsOn(options, findings)) return 1;
    // A gate must not pass on rules that could not be checked.
    const failed = options.failOn && outcomes.some(({ obstacle }) => obstacle === "failed");
    if (host.signal.aborted || (!failed && outcomes.some(({ obstacle }) => !obstacle))) return 0;
    host.note(failed ? "Some rules could not be checked." : "No rule could be exercised.");
    return 3;
  });
