import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Seeded choices, so that a hunt replays. */
export interface Random {
  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number;
  chance(probability: number): boolean;
  /** `items` must not be empty. */
  pick<T>(items: readonly T[]): T;
  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T;
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start with nearly the same numbers.
  generator.jump();
  const below = (limit: number) => Math.floor(uniformFloat32(generator) * limit);
  return {
    below,
    chance: (probability) => uniformFloat32(generator) < probability,
    pick: <T>(items: readonly T[]) => items[below(items.length)] as T,
    weighted<T>(items: readonly T[], weightOf: (item: T) => number) {
      let left = uniformFloat32(generator) * items.reduce((sum, item) => sum + weightOf(item), 0);
      for (const item of items) {
        left -= weightOf(item);
        if (left < 0) return item;
      }
      return items.at(-1) as T;
    },
  };
}
