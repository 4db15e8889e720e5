import { Budget } from "../core/budget.js";
import { SetupError } from "../core/errors.js";
import type { RunEvent } from "../core/event.js";
import type { Host, SandboxName } from "../core/host.js";
import { keyNamed } from "../services/keys.js";
import { modelSettings } from "../services/models/settings.js";
import type { Advisers } from "../triage/advisor.js";

/** Which outside services a job may use. Their keys come from the environment of whoever runs it. */
export interface ServiceOptions {
  model?: boolean;
  search?: boolean;
  /** USD. */
  budget?: number;
  sendCode?: boolean;
  sandbox?: SandboxName;
}

export const DEFAULT_BUDGET = 0.05;

/** All that a job needs from its surroundings. */
export interface Context extends Host, Advisers {
  emit: (event: RunEvent) => void;
}

/** The clients are loaded only when they are on. `modelCap` holds the models to less than the default budget. */
export async function openServices(
  options: ServiceOptions,
  { signal, emit }: Pick<Context, "signal" | "emit">,
  modelCap = DEFAULT_BUDGET,
): Promise<Context> {
  const budget = new Budget(options.budget ?? DEFAULT_BUDGET, (call) => emit({ type: "call", call }));
  const host: Host = { signal, budget, backEnd: options.sandbox, note: (text) => emit({ type: "note", text }) };
  const settings = options.model === false ? undefined : modelSettings();
  const searches = options.search ?? Boolean(keyNamed("NEBIUS_API_KEY") ?? keyNamed("TAVILY_API_KEY"));
  return {
    ...host,
    emit,
    sendCode: options.sendCode ?? false,
    models:
      settings &&
      (await import("../services/models/models.js")).Models.open(
        settings,
        budget.share(options.budget ?? modelCap),
        host,
      ),
    trackers: searches ? new (await import("../services/search/trackers.js")).Trackers(signal) : undefined,
  };
}

/** Call this before the user's own files go to a sandbox. */
export function refuseUpload({ sandbox, sendCode }: ServiceOptions, what: string): void {
  if (sandbox !== "nebius" || sendCode) return;
  throw new SetupError(`--sandbox nebius would upload ${what}. Add --send-code to allow that, or use a local sandbox.`);
}
