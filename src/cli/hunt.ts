import { randomInt } from "node:crypto";
import { userPrograms } from "../generate/sources.js";
import { hunt as huntRule } from "../hunt/hunt.js";
import { openSubject, type ToolChoice } from "../hunt/open.js";
import { type FollowOptions, follow } from "./follow.js";
import { interruptible } from "./interrupt.js";

interface Options extends ToolChoice, FollowOptions {
  time?: number;
  programs?: number;
  seed?: number;
  seeds?: string[];
  unsafe?: boolean;
  failOn?: "any";
}

const DEFAULT_SECONDS = 10;

export const hunt = (rule: string, options: Options): Promise<number> =>
  interruptible(async (host) => {
    const subject = await openSubject(rule, options, host);
    const events = huntRule(subject, {
      seconds: options.time ?? (options.programs ? Number.POSITIVE_INFINITY : DEFAULT_SECONDS),
      programs: options.programs ?? Number.POSITIVE_INFINITY,
      seed: options.seed ?? randomInt(1_000_000),
      userFiles: userPrograms(options.seeds ?? [], subject.language, host.note),
      signal: host.signal,
    });
    const { findings } = await follow(events, options);
    return Number(options.failOn === "any" && findings.some(({ rank }) => rank !== "intended"));
  });
