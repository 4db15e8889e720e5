import { setMaxListeners } from "node:events";
import type { Budget } from "./budget.js";

export const SANDBOXES = ["bubblewrap", "container", "nebius"] as const;
export type SandboxName = (typeof SANDBOXES)[number];

/** What long work needs from whoever started it. */
export interface Host {
  /** Aborting kills the work's sandboxes. */
  signal: AbortSignal;
  /** Tells the user about something slow or skipped. */
  note: (text: string) => void;
  /** The sandbox: by default bubblewrap, or a container where that cannot run. */
  backEnd?: SandboxName;
  /** Absent where nothing may be paid for. */
  budget?: Budget;
}

/** Node 20 collects a timeout that only `AbortSignal.any` refers to, and it then never fires. */
const sourcesOf = new WeakMap<AbortSignal, AbortSignal[]>();

/** Aborts with any of them. Every sandbox run listens to it. */
export function joined(...signals: AbortSignal[]): AbortSignal {
  const signal = AbortSignal.any(signals);
  sourcesOf.set(signal, signals);
  setMaxListeners(0, signal);
  return signal;
}
