import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { withoutKeys } from "./keys.js";

const MAX_MESSAGE_LENGTH = 300;

/** An outside service did not do what was asked. The message is safe to log. */
export class ServiceError extends Error {
  constructor(
    message: string,
    readonly details: { status?: number; retry?: boolean; afterSeconds?: number } = {},
  ) {
    super(withoutKeys(message).slice(0, MAX_MESSAGE_LENGTH));
  }
}

/** The wait that a `Retry-After` header asks for, which is in seconds or a date. */
export function retryAfterSeconds(headers: Headers | undefined): number | undefined {
  const value = headers?.get("retry-after");
  if (!value) return undefined;
  const seconds = Number.isNaN(Number(value)) ? (Date.parse(value) - Date.now()) / 1000 : Number(value);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

interface Patience {
  retries: number;
  /** A service that asks for a longer wait is given up on, and not asked again early. */
  longestWaitSeconds: number;
  signal?: AbortSignal;
}

/** Repeats `attempt` while it fails with a ServiceError that allows it, never sooner than the service asked. */
export const retrying = <T>(attempt: () => Promise<T>, { retries, longestWaitSeconds, signal }: Patience): Promise<T> =>
  pRetry(attempt, {
    retries,
    signal,
    minTimeout: 100,
    maxTimeout: 5000,
    factor: 2.5,
    async onFailedAttempt(error) {
      const { retry, afterSeconds = 0 } =
        error instanceof ServiceError ? error.details : ({} as ServiceError["details"]);
      if (!retry || afterSeconds > longestWaitSeconds || error.retriesLeft === 0) throw error;
      await sleep(afterSeconds * 1000, undefined, { signal });
    },
  });
