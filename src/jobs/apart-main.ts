// The process behind `Apart`: it takes work and sends back its events, until its parent lets go.
import { on } from "node:events";
import { FixhuntError } from "../core/errors.js";
import { interrupt, interruption as signal } from "../core/interruption.js";
import type { Ending } from "./apart.js";
import { perform } from "./perform.js";
import { isStep, type Work } from "./task.js";

const ORPHAN_MS = 5000;

process.on("SIGINT", interrupt);
process.on("disconnect", () => {
  interrupt();
  // No parent is left to kill this process, should its work be slow to end.
  setTimeout(() => process.exit(), ORPHAN_MS);
});
// The parent may have died while the imports loaded, with its work already sent.
if (!process.connected) process.exit();

// A failure to send means that the parent is gone, and the abort above then ends the work.
const send = (message: object) => new Promise((sent) => process.send?.(message, sent));

async function endingOf(work: Work): Promise<Ending> {
  try {
    if (isStep(work)) return { type: "ended", value: await (await import("./steps.js")).takeStep(work, signal, send) };
    for await (const event of perform(work, signal)) await send(event);
    return { type: "ended" };
  } catch (error) {
    if (signal.aborted) return { type: "ended" };
    if (error instanceof FixhuntError)
      return { type: "ended", failure: { message: error.message, exitCode: error.exitCode } };
    console.error(error);
    return { type: "ended", failure: { message: `Unexpected error: ${error}`, exitCode: 2 } };
  }
}

for await (const [work] of on(process, "message", { close: ["disconnect"] })) await send(await endingOf(work));
process.exit();
