import type { RunEvent } from "../core/event.js";
import type { Finding } from "../core/finding.js";
import { type Entry, RunSummary } from "../core/run.js";
import { type Group, groupsOf } from "./groups.js";

type EventOf<T> = Extract<RunEvent, { type: T }>;

/** A run's summary, with when things happened. An entry that comes twice counts once. */
export class Timeline {
  readonly summary = new RunSummary();
  readonly stages: { name: string; at: number }[] = [];
  readonly rounds: EventOf<"imagined">[] = [];
  /** When each finding or break was first confirmed. */
  readonly confirmedAt = new Map<string, number>();
  estimate?: EventOf<"estimated">;
  first?: Entry;
  last?: Entry;
  private ranked?: { findings: Finding[]; groups: Group[] };

  add(entries: Entry[]): this {
    for (const entry of entries) if (entry.id > (this.last?.id ?? 0)) this.take(entry);
    return this;
  }

  /** Best first. They are kept, as a sweep has thousands and is drawn often. */
  get results(): { findings: Finding[]; groups: Group[] } {
    if (!this.ranked) {
      const { findings } = this.summary;
      this.ranked = { findings, groups: groupsOf(findings) };
    }
    return this.ranked;
  }

  private take(entry: Entry): void {
    const { event, at } = entry;
    this.first ??= entry;
    this.last = entry;
    this.summary.add(event);
    if (event.type === "stage") this.stages.push({ name: event.stage, at });
    if (event.type === "planned") this.stages.push({ name: "hunting each rule", at });
    if (event.type === "imagined") this.rounds.push(event);
    if (event.type === "estimated") this.estimate = event;
    if (event.type === "finding" || event.type === "advised") this.ranked = undefined;
    const id = event.type === "finding" ? event.finding.id : event.type === "break" ? event.broken.id : undefined;
    if (id && !this.confirmedAt.has(id)) this.confirmedAt.set(id, at);
  }
}
