import { type Entry, isOver, type Run } from "../../src/core/run.js";
import { required } from "./page.js";

const RETRY_MS = 3000;

interface Listener {
  entry?: (entry: Entry) => void;
  run?: (run: Run) => void;
}

/** Follows a run to its end, through any dropped connection, and gives all its entries. */
export function readStream(id: number, listener: Listener = {}): Promise<Entry[]> {
  const entries: Entry[] = [];
  const connection = required("#connection");
  return new Promise((resolve) => {
    function connect(): void {
      const source = new EventSource(`/api/runs/${id}/events?after=${entries.at(-1)?.id ?? 0}`);
      source.onopen = () => connection.replaceChildren();
      source.onmessage = ({ data }) => {
        const entry: Entry = JSON.parse(data);
        entries.push(entry);
        listener.entry?.(entry);
      };
      source.addEventListener("run", ({ data }) => {
        const run: Run = JSON.parse(data);
        listener.run?.(run);
        if (!isOver(run)) return;
        source.close();
        resolve(entries);
      });
      source.onerror = () => {
        connection.textContent = "The connection was lost. Trying again…";
        // The browser retries by itself, but not after an error page, such as a proxy's during a restart.
        if (source.readyState === EventSource.CLOSED) setTimeout(connect, RETRY_MS);
      };
    }
    connect();
  });
}
