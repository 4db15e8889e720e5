import { distance } from "fastest-levenshtein";
import picomatch from "picomatch";
import { unique } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import { clipped } from "../core/text.js";
import type { LinterSpec } from "./spec.js";

export interface Rule {
  /** As the linter spells it. */
  id: string;
  /** A second name, where ids are codes; otherwise empty. */
  name: string;
  /** Markdown; empty where the package has none. */
  docs: string;
  url: string;
  /** The JSON Schema of its options, as JSON; empty where it has none. */
  schema: string;
  /** False only where the linter says that the rule has no fix. */
  fixable: boolean;
  /** True only where the linter says that all its fixes need `unsafe`. */
  unsafeOnly: boolean;
  removed: boolean;
  /** Set where the linter refuses it together with its preview rules. */
  deprecated?: boolean;
  /** An argument without which the linter does not run it. */
  flag?: string;
}

export const isHuntable = ({ fixable, removed }: Rule): boolean => fixable && !removed;

/** Why fixhunt cannot exercise a rule, if its spec says so. */
export const reasonOutOfScope = ({ outOfScope = [] }: LinterSpec, { id }: Rule): string | undefined =>
  outOfScope.find(({ rules }) => picomatch.isMatch(id, rules))?.reason;

/** The options that a rule's spec lists for hunts to try. */
export const listedOptions = ({ settings = [] }: LinterSpec, { id }: Rule): string[] =>
  settings.filter(({ rules }) => picomatch.isMatch(id, rules)).flatMap(({ options }) => options);

const spellings = ({ id, name }: Rule) => [id, name].filter(Boolean).map((spelling) => spelling.toLowerCase());

export const findRule = (rules: Rule[], typed: string): Rule | undefined =>
  rules.find((rule) => spellings(rule).includes(typed.toLowerCase()));

export const describeRule = ({ id, name }: Rule): string => (name ? `${id} (${name})` : id);

/** The rules that the user may have meant, nearest first. */
export function nearRules(rules: Rule[], typed: string): Rule[] {
  const wanted = typed.toLowerCase();
  const gapTo = (spelling: string) => (spelling.includes(wanted) ? 1 : distance(wanted, spelling));
  return rules
    .filter((rule) => !rule.removed)
    .map((rule) => ({ rule, gap: Math.min(...spellings(rule).map(gapTo)) }))
    .filter(({ gap }) => gap <= Math.max(2, wanted.length / 3))
    .sort((a, b) => a.gap - b.gap || Number(b.rule.fixable) - Number(a.rule.fixable))
    .slice(0, 5)
    .map(({ rule }) => rule);
}

/** The fixable rules that match some ids, names or globs; with none given, all of them. */
export function chooseRules(all: Rule[], patterns: string[] | undefined): Rule[] {
  const fixable = all.filter(isHuntable);
  if (!patterns) return fixable;
  const chosen = patterns.flatMap((pattern) => {
    const isMatch = picomatch(pattern, { nocase: true, bash: true });
    const matches = fixable.filter(({ id, name }) => isMatch(id) || (name && isMatch(name)));
    if (matches.length > 0) return matches;
    if (findRule(all, pattern)) throw new SetupError(`--rules: ${pattern} has no fix, or is removed.`);
    const near = nearRules(fixable, pattern).map(describeRule).join(", ");
    throw new SetupError(`--rules: no fixable rule matches "${pattern}".${near && ` Did you mean ${near}?`}`);
  });
  return unique(chosen);
}

const MAX_DOCS_LENGTH = 3000;

/** What a model is told about a rule. Links cost tokens and tell it nothing. */
export const docsForModel = (rule: Rule): string =>
  clipped(`${describeRule(rule)}\n${rule.docs.replace(/^\[.*\]: .*\n?|\(https?:[^\s)]*\)/gm, "")}`, MAX_DOCS_LENGTH);
