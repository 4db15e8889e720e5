import { setMaxListeners } from "node:events";
import type { Host } from "../../src/core/host.js";
import { openSubject } from "../../src/hunt/open.js";

export const host: Host = { signal: new AbortController().signal, note: () => {} };
setMaxListeners(0, host.signal);

export const subjectFor = (rule: string, tool: string, unsafe = false) => openSubject(rule, { tool, unsafe }, host);

export async function collect<T>(events: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const event of events) all.push(event);
  return all;
}
