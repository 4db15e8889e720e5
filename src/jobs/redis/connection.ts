import { setTimeout } from "node:timers/promises";
import { Redis, type RedisOptions } from "ioredis";
import { SetupError } from "../../core/errors.js";

const CONNECT_MS = 4000;
const RECONNECT_MS = 500;

/** The host and port, which is all of the URL that may be shown. */
export function addressOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // An unescaped password would end up in the other parts.
  const isPlain = url?.host && /^\/?\d*$/.test(url.pathname) && !`${url.search}${url.hash}`.includes("@");
  if (isPlain && /^rediss?:\/\//.test(text) && !/%(?![\da-f]{2})/i.test(text)) return url.host;
  throw new SetupError("--redis must be a URL such as redis://:password@host:6379, with the password percent-encoded.");
}

/** Fails at once where Redis is out of reach. A connection that drops later is made again. */
export async function connect(
  url: string,
  options: Pick<RedisOptions, "maxRetriesPerRequest" | "commandTimeout"> = {},
) {
  const address = addressOf(url);
  const redis = new Redis(url, { ...options, lazyConnect: true, retryStrategy: () => RECONNECT_MS });
  const refusal = new Promise<Error>((resolve) => redis.on("error", resolve));
  const silence = setTimeout(CONNECT_MS, new Error("it does not answer"), { ref: false });
  const failure = await Promise.race([refusal, silence, redis.connect().catch((error: Error) => error)]);
  if (!failure) return redis;
  redis.disconnect();
  const cause = failure.message || (failure as NodeJS.ErrnoException).code;
  throw new SetupError(`Cannot use Redis at ${address} (${cause}). Check --redis or FIXHUNT_REDIS_URL.`);
}
