import type { Budget, Reservation } from "../../core/budget.js";
import type { Ending } from "../../services/contree/contree.js";
import type { Operation } from "../../services/contree/shapes.js";
import { ServiceError } from "../../services/failure.js";

/** The service publishes no prices. These were matched to one team's bill. */
const PRICE = { run: 0.000042, cpuSecond: 0.0103 };
/** For the supervisor's own start and end, and for what a run uses between passing its allowance and dying. */
const OVERSHOOT_SECONDS = 0.2;
const LEAST_SECONDS = 0.1;
/** A first try takes this share of what is left, so that several runs can go at once. */
const FIRST_SHARE = 1 / 4;
/** A share does not shrink below this as the budget drains, because a try that is too short is money lost. */
const ORDINARY_SECONDS = 1;

const usdFor = (cpuSeconds: number) => PRICE.run + (cpuSeconds + OVERSHOOT_SECONDS) * PRICE.cpuSecond;

/** CPU time that is paid for in advance. */
export interface Allowance extends Reservation {
  cpuSeconds: number;
}

function costOf({ metadata, consumed_cpu }: Operation): number | undefined {
  const { cost, user_cpu_time: user, system_cpu_time: system } = metadata?.result?.resources ?? {};
  const seconds = typeof user === "number" && typeof system === "number" ? user + system : consumed_cpu;
  return cost ?? (typeof seconds === "number" ? PRICE.run + seconds * PRICE.cpuSecond : undefined);
}

/** Turns the budget into allowances of CPU time, and operations into lines of the ledger. */
export class Meter {
  constructor(private readonly budget: Budget) {}

  /** As much of `cpuSeconds` as leaves room for other runs. */
  share(cpuSeconds: number): Promise<Allowance> {
    const { cap, spent } = this.budget;
    const share = Math.max((cap - spent) * FIRST_SHARE, Math.min(cap * FIRST_SHARE, usdFor(ORDINARY_SECONDS)));
    return this.#reserve(Math.min(usdFor(cpuSeconds), share), usdFor(LEAST_SECONDS));
  }

  /** As much of `cpuSeconds` as the budget holds. Rejects with an OverBudgetError where that is under `least`. */
  all(cpuSeconds: number, least = LEAST_SECONDS): Promise<Allowance> {
    return this.#reserve(usdFor(cpuSeconds), usdFor(least));
  }

  /** For an operation that runs no command of ours. */
  flatRate(): Promise<Reservation> {
    return this.budget.reserve(PRICE.run);
  }

  /** Runs an operation and settles its reservation: with all of it where the cost is not known. */
  async pay(reservation: Reservation, purpose: string, operate: () => Promise<Ending>): Promise<Operation> {
    const began = performance.now();
    const ending = await operate();
    const { operation, error } = ending;
    const failed = operation?.status === "SUCCESS" ? null : (operation?.error ?? operation?.status ?? `${error}`);
    const isFree = "mayHaveRun" in ending && !ending.mayHaveRun;
    reservation.settle({
      service: "sandbox",
      purpose,
      model: "nebius",
      promptTokens: 0,
      completionTokens: 0,
      usd: isFree ? 0 : ((operation && costOf(operation)) ?? reservation.usd),
      seconds: (performance.now() - began) / 1000,
      failure: failed && new ServiceError(failed).message,
    });
    if ("mayHaveRun" in ending) throw error;
    if (failed !== null) throw new ServiceError(`an operation failed: ${failed || "it gave no reason"}`);
    return ending.operation;
  }

  async #reserve(most: number, least: number): Promise<Allowance> {
    const reservation = await this.budget.reserve(Math.max(most, least), least);
    return { ...reservation, cpuSeconds: (reservation.usd - usdFor(0)) / PRICE.cpuSecond };
  }
}
