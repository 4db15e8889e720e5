/** How many questions are worth asking at once. */
const WIDTH = 2;

/** Cuts a list into nearly equal parts: one more than `WIDTH`, or fewer for a short list. */
export function partsOf<T>(items: T[]): T[][] {
  const count = Math.min(items.length, WIDTH + 1);
  const cut = (part: number) => Math.floor((part * items.length) / count);
  return Array.from({ length: count }, (_, part) => items.slice(cut(part), cut(part + 1)));
}

/** The part with which the growing prefix first fails. All parts together are known to fail, and are not asked. */
export async function firstFailingPart<T>(parts: T[][], fails: (prefix: T[]) => Promise<boolean>): Promise<number> {
  const verdicts = await Promise.all(parts.slice(1).map((_, index) => fails(parts.slice(0, index + 1).flat())));
  return [...verdicts, true].indexOf(true);
}

/**
 * A subset that still fails and from which no one item can go. `items` as a whole must fail, and none must not.
 * Each needed item costs one search, so few needed items among many cost few tests.
 */
export async function minimalSubset<T>(items: T[], fails: (subset: T[]) => Promise<boolean>): Promise<T[]> {
  let needed: T[] = [];
  let open = items;
  while (open.length > 0 && !(needed.length > 0 && (await fails(needed)))) {
    // The shortest prefix that fails ends in a needed item.
    let [passing, unsure]: [T[], T[]] = [[], open];
    while (unsure.length > 1) {
      const parts = partsOf(unsure);
      const part = await firstFailingPart(parts, (prefix) => fails([...passing, ...prefix, ...needed]));
      [passing, unsure] = [[...passing, ...parts.slice(0, part).flat()], parts[part] as T[]];
    }
    [needed, open] = [[...unsure, ...needed], passing];
  }
  // The search assumes that adding an item never hides a failure, which need not hold.
  for (let index = 0; needed.length > 1 && index < needed.length; index++) {
    const without = needed.toSpliced(index, 1);
    if (await fails(without)) [needed, index] = [without, -1];
  }
  return needed;
}
