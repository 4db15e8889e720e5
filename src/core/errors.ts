/** A failure that the user can act on. The message names the cause and the remedy, and is shown without a stack. */
export abstract class FixhuntError extends Error {
  /** The bundled command line has its own copy of this class, so it cannot use `instanceof`. */
  readonly isFixhuntError = true;
  abstract readonly exitCode: 2 | 3;
}

/** Wrong usage or a broken set-up, a dead sandbox included. */
export class SetupError extends FixhuntError {
  readonly exitCode = 2;
}

/** Gives a SetupError in place of throwing it, for work that may fail without ending the run. */
export const orSetupError = <T>(work: Promise<T>): Promise<T | SetupError> =>
  work.catch((error: unknown) => {
    if (error instanceof SetupError) return error;
    throw error;
  });

/** Everything worked, but the input allows no verdict. */
export class UnjudgedError extends FixhuntError {
  readonly exitCode = 3;
}

/** By the words of the system, which reach us through Node and through every helper program. */
export const isFullDisk = (message: string): boolean => /no space left on device|disk quota exceeded/i.test(message);

export const FULL_DISK =
  "A disk is full. Free some space, or move FIXHUNT_CACHE or FIXHUNT_HOME to another disk. " +
  "If a linter, test or set-up step says so, it may have reached the sandbox's own limit: see docs/limits.md.";
