import { randomInt } from "node:crypto";
import { UserSeeds } from "../generate/user-seeds.js";
import { hunt as huntRule } from "../hunt/hunt.js";
import { openSubject, type ToolChoice } from "../hunt/open.js";
import { type FollowOptions, failsOn, follow } from "./follow.js";
import { interruptible } from "./interrupt.js";
import { ruleOptions } from "./rule-options.js";

interface Options extends ToolChoice, FollowOptions {
  time?: number;
  programs?: number;
  seed?: number;
  seeds?: string[];
  unsafe?: boolean;
  options?: string;
}

const DEFAULT_SECONDS = 10;

export const hunt = (rule: string, options: Options): Promise<number> =>
  interruptible(async (host) => {
    const subject = await openSubject(rule, options, host);
    const events = huntRule(subject, {
      seconds: options.time ?? (options.programs ? Number.POSITIVE_INFINITY : DEFAULT_SECONDS),
      programs: options.programs ?? Number.POSITIVE_INFINITY,
      seed: options.seed ?? randomInt(1_000_000),
      userFiles: new UserSeeds(options.seeds ?? [], subject.language, host.note).for(subject.rule),
      options: ruleOptions(subject, options.options),
      signal: host.signal,
    });
    const { findings } = await follow(events, options);
    return Number(failsOn(options, findings));
  });
