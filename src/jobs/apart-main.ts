// The process that `performApart` starts: it takes one task and sends back its events.
import { once, setMaxListeners } from "node:events";
import { FixhuntError } from "../core/errors.js";
import type { Ending } from "./apart.js";
import { perform } from "./perform.js";

const controller = new AbortController();
const { signal } = controller;
setMaxListeners(0, signal);
process.on("SIGINT", () => controller.abort());
process.on("disconnect", () => controller.abort());

// A failure to send means that the parent is gone, and the abort above then ends the task.
const send = (message: object) => new Promise((sent) => process.send?.(message, sent));

const [task] = await once(process, "message");
const ending: Ending = { type: "ended" };
try {
  for await (const event of perform(task, signal)) await send(event);
} catch (error) {
  const isKnown = error instanceof FixhuntError;
  if (!isKnown && !signal.aborted) console.error(error);
  if (!signal.aborted)
    ending.failure = isKnown
      ? { message: error.message, exitCode: error.exitCode }
      : { message: `Unexpected error: ${error}`, exitCode: 2 };
}
await send(ending);
process.exit();
