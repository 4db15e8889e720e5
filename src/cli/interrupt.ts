import { setMaxListeners } from "node:events";
import type { Host } from "../core/host.js";
import { note } from "./progress.js";

export const INTERRUPTED = 130;

/** Runs a command that Ctrl-C ends gently: its sandboxes die and it reports what it has. A second Ctrl-C kills it. */
export async function interruptible(work: (host: Host) => Promise<number>): Promise<number> {
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  // Not `once`: left as the only listener, a library's exit hook would kill the process on the first Ctrl-C.
  process.on("SIGINT", () => (signal.aborted ? process.exit(INTERRUPTED) : controller.abort()));
  try {
    const status = await work({ signal, note });
    return signal.aborted ? INTERRUPTED : status;
  } catch (error) {
    if (signal.aborted) return INTERRUPTED;
    throw error;
  }
}
