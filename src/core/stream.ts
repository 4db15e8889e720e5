import { EventEmitter, on } from "node:events";

/** Runs `work` and yields what it emits. If it fails, all that it emitted is yielded before the error is thrown. */
export async function* streamOf<T>(work: (emit: (event: T) => void) => Promise<void>): AsyncIterable<T> {
  const emitter = new EventEmitter();
  const events = on(emitter, "event", { close: ["end"] });
  const done = work((event) => emitter.emit("event", event));
  const end = () => emitter.emit("end");
  done.then(end, end);
  for await (const [event] of events) yield event as T;
  await done;
}
