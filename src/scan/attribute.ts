import { halves } from "../core/collections.js";
import { minimalSubset } from "../reduce/subset.js";

/** Whether applying these rules together breaks a test. */
export type Breaks = (rules: string[]) => Promise<boolean>;

/** The rules that break a test alone, in a set that is known or presumed to break one. */
async function guiltyAlone(rules: string[], breaks: Breaks): Promise<string[]> {
  if (rules.length === 1) return (await breaks(rules)) ? rules : [];
  const [first, second] = halves(rules);
  // If the first half is innocent, the second need not be asked.
  if (!(await breaks(first))) return guiltyAlone(second, breaks);
  const inSecond = async () => ((await breaks(second)) ? guiltyAlone(second, breaks) : []);
  return (await Promise.all([guiltyAlone(first, breaks), inSecond()])).flat();
}

/**
 * Splits a set of rules that breaks a test into some of its guilty sets: single rules, or else one set that breaks
 * only together. `suspects` are tried alone first.
 */
export async function guiltySets(rules: string[], suspects: string[], breaks: Breaks): Promise<string[][]> {
  const verdicts = await Promise.all(suspects.map((rule) => breaks([rule])));
  const caught = suspects.filter((_, index) => verdicts[index]);
  const alone = caught.length > 0 ? caught : await guiltyAlone(rules, breaks);
  return alone.length > 0 ? alone.map((rule) => [rule]) : [await minimalSubset(rules, breaks)];
}
