import { firstFailingPart, minimalSubset, partsOf } from "../../reduce/subset.js";

/** Whether applying these rules together breaks a test. */
type Breaks = (rules: string[]) => Promise<boolean>;

/** Guilty sets that end in one of `rules`. The `innocent` pass together, and fail with `rules` added. */
async function split(innocent: string[], rules: string[], breaks: Breaks): Promise<string[][]> {
  if (rules.length === 1) {
    if (innocent.length === 0 || (await breaks(rules))) return [rules];
    return [[...(await minimalSubset(innocent, (some) => breaks([...some, ...rules]))), ...rules]];
  }
  const parts = partsOf(rules);
  const guilty = await firstFailingPart(parts, (prefix) => breaks([...innocent, ...prefix]));
  const [cleared, rest] = [[...innocent, ...parts.slice(0, guilty).flat()], parts.slice(guilty + 1).flat()];
  const inRest = async () =>
    rest.length > 0 && (await breaks([...cleared, ...rest])) ? split(cleared, rest, breaks) : [];
  return (await Promise.all([split(cleared, parts[guilty] as string[], breaks), inRest()])).flat();
}

/**
 * Splits a set of rules that breaks a test into guilty sets: single rules, and sets that break only together.
 * `suspects` are tried alone first.
 */
export async function guiltySets(rules: string[], suspects: string[], breaks: Breaks): Promise<string[][]> {
  const verdicts = await Promise.all(suspects.map((rule) => breaks([rule])));
  const caught = suspects.filter((_, index) => verdicts[index]);
  return caught.length > 0 ? caught.map((rule) => [rule]) : split([], rules, breaks);
}
