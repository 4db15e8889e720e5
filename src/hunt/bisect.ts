import type { Edge } from "../core/advice.js";

/** Whether a release has the bug; undefined where it cannot be tested. */
export type Probe = (version: string) => Promise<boolean | undefined>;

/**
 * Finds where a bug ends, in releases that lead away from one that has it, which is the first. It assumes that the bug
 * ends only once. A release that cannot be tested is stepped over, or at the far end limits the search.
 */
export async function edgeOf(releases: string[], has: Probe): Promise<Edge> {
  const left = [...releases];
  let [near, far] = [0, left.length];
  let without: string | null = null;
  // The far end goes first: it often settles the matter.
  for (let place = far - 1; place > near; place = Math.floor((near + far) / 2)) {
    const version = left[place] as string;
    const result = await has(version);
    if (result) near = place;
    else if (result === false) [far, without] = [place, version];
    else if (without === null) far = place;
    else far -= left.splice(place, 1).length;
  }
  const lastWith = left[near] as string;
  const between = releases.slice(releases.indexOf(lastWith) + 1, without ? releases.indexOf(without) : undefined);
  return { lastWith, without, untested: between.length };
}
