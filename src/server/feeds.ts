import { EventEmitter, once } from "node:events";
import { isOver, type Run } from "../core/run.js";
import type { Store } from "../store/store.js";
import { publicRun } from "./library.js";

/** Runs from the command line send no signal, so the store is also read at this pace. */
const POLL_MS = 1000;
/** Events that come together are sent together. */
const GATHER_MS = 50;
const KEEP_ALIVE_MS = 15_000;
/** What a watcher who reads nothing can make the server hold. */
const CHUNK_LENGTH = 2 ** 14;

/** One run's events, read and encoded once for all who watch it. */
class Feed extends EventEmitter {
  readonly frames: { id: number; text: string }[] = [];
  run: Run | undefined;
  watchers = 0;
  private timer: NodeJS.Timeout | undefined;
  private due = 0;
  private toldAt = 0;

  constructor(
    private readonly store: Store,
    private readonly id: number,
  ) {
    super();
    this.setMaxListeners(0);
    this.read();
  }

  readWithin(milliseconds: number): void {
    if (this.timer && this.due <= Date.now() + milliseconds) return;
    this.stop();
    this.due = Date.now() + milliseconds;
    this.timer = setTimeout(() => {
      try {
        this.read();
      } catch (error) {
        console.error(`Run ${this.id}: ${(error as Error).message}`);
        this.readWithin(POLL_MS);
      }
    }, milliseconds).unref();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private read(): void {
    this.stop();
    // The state first: if it says that the run is over, the events read after it are all there are.
    const stored = this.store.runs.get(this.id);
    const entries = this.store.runs.entries(this.id, this.frames.at(-1)?.id);
    for (const entry of entries)
      this.frames.push({ id: entry.id, text: `id: ${entry.id}\ndata: ${JSON.stringify(entry)}\n\n` });
    const isNews = entries.length > 0 || stored?.state !== this.run?.state || Date.now() - this.toldAt > KEEP_ALIVE_MS;
    this.run = stored && publicRun(stored);
    if (this.run && !isOver(this.run)) this.readWithin(POLL_MS);
    if (!isNews) return;
    this.toldAt = Date.now();
    this.emit("news");
  }
}

/** Runs as server-sent events. They come only from the store, so a stream can resume anywhere with no gap. */
export class Feeds {
  private readonly feeds = new Map<number, Feed>();

  constructor(private readonly store: Store) {}

  get watchers(): number {
    return [...this.feeds.values()].reduce((sum, { watchers }) => sum + watchers, 0);
  }

  changed(id: number): void {
    this.feeds.get(id)?.readWithin(GATHER_MS);
  }

  /** The entries after one, each as a message, and the run as a `run` event whenever it changes. It ends with the run. */
  async *watch(id: number, after: number, signal: AbortSignal): AsyncIterable<string> {
    const feed = this.feeds.get(id) ?? new Feed(this.store, id);
    this.feeds.set(id, feed);
    feed.watchers++;
    let [sent, told] = [0, ""];
    try {
      while (feed.run && !signal.aborted) {
        const { run, frames } = feed;
        let text = "";
        for (let frame = frames[sent]; frame && text.length < CHUNK_LENGTH; frame = frames[++sent])
          if (frame.id > after) text += frame.text;
        if (sent < frames.length) {
          yield text;
          continue;
        }
        const state = JSON.stringify(run);
        if (state !== told) text += `event: run\ndata: ${state}\n\n`;
        told = state;
        yield text || ": waiting\n\n";
        if (isOver(run)) return;
        if (sent === frames.length && feed.run.state === run.state)
          await once(feed, "news", { signal }).catch(() => {});
      }
    } finally {
      if (--feed.watchers === 0) {
        feed.stop();
        this.feeds.delete(id);
      }
    }
  }
}
