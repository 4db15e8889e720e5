import type { Host } from "../core/host.js";
import { interrupt, interruption as signal } from "../core/interruption.js";
import { note } from "./progress.js";

export const INTERRUPTED = 130;

/** Runs a command that Ctrl-C ends gently: its sandboxes and installs die and it reports what it has. A second Ctrl-C kills it. */
export async function interruptible(work: (host: Host) => Promise<number>): Promise<number> {
  // Not `once`: left as the only listener, a library's exit hook would kill the process on the first Ctrl-C.
  process.on("SIGINT", () => (signal.aborted ? process.exit(INTERRUPTED) : interrupt()));
  try {
    const status = await work({ signal, note });
    return signal.aborted ? INTERRUPTED : status;
  } catch (error) {
    if (signal.aborted) return INTERRUPTED;
    throw error;
  }
}
