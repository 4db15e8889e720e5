import { onTestFinished, vi } from "vitest";
import { Budget, type Call } from "../../src/core/budget.js";
import type { Host } from "../../src/core/host.js";
import { type ContreeOptions, type ContreeStandIn, startContree } from "../stand-ins/contree.js";

/** Starts the stand-in, and points the environment at it and at nothing else. */
export async function standIn(options?: ContreeOptions): Promise<ContreeStandIn> {
  const service = await startContree(options);
  for (const [name, value] of Object.entries(service.env)) vi.stubEnv(name, value);
  return service;
}

export async function standInForTest(options?: ContreeOptions): Promise<ContreeStandIn> {
  const service = await standIn(options);
  onTestFinished(service.close);
  return service;
}

export function payingHost(usd: number, signal = new AbortController().signal) {
  const ledger: Call[] = [];
  const budget = new Budget(usd, (call) => ledger.push(call));
  const host: Host = { signal, note: () => {}, backEnd: "nebius", budget };
  return { host, budget, ledger };
}
