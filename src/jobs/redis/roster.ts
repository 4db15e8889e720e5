// The workers that are alive, in a sorted set by when each lapses.
import type { Redis } from "ioredis";
import { PREFIX } from "./protocol.js";

interface Member {
  id: string;
  version: string;
  jobs: number;
}

const KEY = `${PREFIX}:workers`;
const LAPSE_SECONDS = 10;

/** Machines' clocks differ, so Redis's counts. */
const now = async (redis: Redis) => Number((await redis.time())[0]);

export async function signIn(redis: Redis, member: Member): Promise<void> {
  const seconds = await now(redis);
  await redis
    .multi()
    .zremrangebyscore(KEY, 0, seconds)
    .zadd(KEY, seconds + LAPSE_SECONDS, JSON.stringify(member))
    .expire(KEY, LAPSE_SECONDS)
    .exec();
}

export const signOut = (redis: Redis, member: Member): Promise<number> => redis.zrem(KEY, JSON.stringify(member));

export const members = async (redis: Redis): Promise<Member[]> =>
  (await redis.zrangebyscore(KEY, await now(redis), "+inf")).map((text) => JSON.parse(text));
