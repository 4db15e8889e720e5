import { SetupError } from "../core/errors.js";
import { NO_STATS, type RuleOutcome, type RunEvent } from "../core/event.js";
import type { Versioned } from "../core/finding.js";
import type { Program } from "../core/program.js";
import type { Experience } from "../generate/mutator.js";
import type { UserSeeds } from "../generate/user-seeds.js";
import type { Linter } from "../linter/linter.js";
import { chooseRules, findRule, reasonOutOfScope } from "../linter/rules.js";
import type { Workbench } from "../oracle/subject.js";
import { hunt } from "./hunt.js";
import type { Help } from "./imagination.js";
import { NoSeedsError } from "./obstacle.js";
import { subjectOf } from "./open.js";

/** All that a sweep needs to know of its linter, as plain data. */
export interface Plan {
  tool: Versioned;
  rules: { id: string; name: string; unsafeOnly: boolean; outOfScope?: string }[];
  /** The ids of those that were asked for one by one, and not by a glob. */
  named: string[];
  /** Of a local build. */
  builtAt?: number;
  /** How many fixable rules the whole linter has. */
  inLinter: number;
}

/** One rule of a sweep, as plain data. */
export interface RuleOrder {
  rule: string;
  seconds: number;
  overtime: number;
  seed: number;
  unsafe: boolean;
  /** What a model wrote in earlier hunts. */
  kept?: Program[];
}

/** What the rules that one process hunts have in common. */
interface RuleSetting {
  programs?: number;
  experience: Experience;
  userSeeds?: UserSeeds;
  help?: Help;
  signal: AbortSignal;
  emit: (event: RunEvent) => void;
}

const LESSER_SUSPECTS = 3;

/** `patterns` are ids, names or globs; all fixable rules by default. */
export async function planOf(linter: Linter, patterns?: string[]): Promise<Plan> {
  const catalogue = await linter.rules();
  const rules = chooseRules(catalogue, patterns).map((rule) => {
    const { id, name, unsafeOnly } = rule;
    return { id, name, unsafeOnly, outOfScope: reasonOutOfScope(linter.spec, rule) };
  });
  const named = patterns?.flatMap((pattern) => findRule(catalogue, pattern)?.id ?? []) ?? [];
  return {
    tool: linter.tool,
    builtAt: linter.builtAt,
    rules,
    named,
    inLinter: chooseRules(catalogue, undefined).length,
  };
}

/** Hunts one rule of a sweep, passing on only what it finds. */
export async function huntRule(workbench: Workbench, order: RuleOrder, setting: RuleSetting): Promise<RuleOutcome> {
  const { programs = Number.POSITIVE_INFINITY, experience, userSeeds, help, signal, emit } = setting;
  const { seconds, overtime, seed, kept } = order;
  const rule = (await workbench.linter.rules()).find(({ id }) => id === order.rule);
  if (!rule) throw new SetupError(`${workbench.linter.tool.id} has no rule "${order.rule}".`);
  const outcome: RuleOutcome = { rule: rule.id, stats: NO_STATS, obstacle: null, detail: "" };
  const limits = { seconds, overtime, programs, workers: 1, lesserSuspects: LESSER_SUSPECTS, wholeOrNothing: true };
  const sources = { userFiles: userSeeds?.for(rule) ?? [], kept, help, experience };
  try {
    for await (const event of hunt(subjectOf(workbench, rule, order.unsafe), { ...limits, ...sources, seed, signal })) {
      if (event.type === "finding" || event.type === "imagined") emit(event);
      if (event.type === "finished") outcome.stats = event.stats;
    }
    return outcome;
  } catch (error) {
    if (error instanceof NoSeedsError) return { ...outcome, obstacle: error.obstacle };
    throw error;
  }
}
