import type { RunEvent } from "../core/event.js";
import type { Finding } from "../core/finding.js";
import { inheritStatus } from "../triage/upgrade.js";
import { isKin } from "../triage/written.js";
import { type Choice, polisher } from "./polishing.js";
import { withStore } from "./store.js";

/**
 * Passes a run on. A status from fixhunt 0.1.0 is on a program that was never polished, which may show another group
 * than a hunt gives its bug. So before a rule's first finding, it is copied to the bug of the polished program.
 */
export async function* withFormerStatuses(
  events: AsyncIterable<RunEvent>,
  choice: Choice,
  signal: AbortSignal,
): AsyncIterable<RunEvent> {
  const notes: RunEvent[] = [];
  const polish = polisher(choice, { signal, note: (text) => notes.push({ type: "note", text }) });
  let waiting: Finding[] | undefined;
  for await (const event of events) {
    if (event.type === "finding") {
      const { finding } = event;
      waiting ??= await withStore(({ former }) => former.awaitingPolish(finding.tool.id));
      for (const old of waiting.filter((it) => isKin(it, finding))) await carryOver(old, await polish(old));
      waiting = waiting.filter((it) => !isKin(it, finding));
      yield* notes.splice(0);
    }
    yield event;
  }
}

/** One that this build does not show waits for a build that does. */
async function carryOver(old: Finding, polished: Finding | undefined): Promise<void> {
  if (!polished) return;
  await withStore((store) =>
    store.exclusively(() => {
      const { status } = store.withStatus(old);
      if (status) inheritStatus(store, polished, status);
      store.former.markPolished(old.id);
    }),
  );
}
