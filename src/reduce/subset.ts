/**
 * A subset that still fails and from which no one item can go. `items` as a whole must fail, and none must not.
 * Each needed item costs a binary search, so few needed items among many cost few tests.
 */
export async function minimalSubset<T>(items: T[], fails: (subset: T[]) => Promise<boolean>): Promise<T[]> {
  let needed: T[] = [];
  let open = items;
  while (open.length > 0 && !(needed.length > 0 && (await fails(needed)))) {
    // The shortest prefix that fails ends in a needed item.
    let [passing, failing] = [0, open.length];
    while (failing - passing > 1) {
      const middle = Math.floor((passing + failing) / 2);
      if (await fails([...open.slice(0, middle), ...needed])) failing = middle;
      else passing = middle;
    }
    needed = [open[failing - 1] as T, ...needed];
    open = open.slice(0, failing - 1);
  }
  // The search assumes that adding an item never hides a failure, which need not hold.
  for (let index = 0; needed.length > 1 && index < needed.length; index++) {
    const without = needed.toSpliced(index, 1);
    if (await fails(without)) [needed, index] = [without, -1];
  }
  return needed;
}
