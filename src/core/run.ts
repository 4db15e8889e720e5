import { mergedAdvice } from "./advice.js";
import type { Call } from "./budget.js";
import { type Command, NO_STATS, type Replay, type RuleOutcome, type RunEvent } from "./event.js";
import { bestFirst, betterWitness, type Finding, type Versioned } from "./finding.js";
import type { Break, Choice, ScanReport } from "./scan.js";

/** "stopped" is a command-line run that failed or was killed. */
export type RunState = "queued" | "running" | "done" | "failed" | "cancelled" | "stopped";

export interface Run {
  id: number;
  command: Command;
  /** `id` or `id@version`; empty while it is not known. */
  tool: string;
  /** The rule, rules or repository. */
  subject: string;
  state: RunState;
  /** Why it failed. */
  error: string | null;
  /** Whether it holds someone's own code. */
  isPrivate: boolean;
  /** Milliseconds since 1970, as are all times. */
  startedAt: number;
  finishedAt: number | null;
}

/** A stored event. Ids rise. */
export interface Entry {
  id: number;
  at: number;
  event: RunEvent;
}

export const isOver = ({ state }: Run): boolean => state !== "queued" && state !== "running";

type EventOf<T> = Extract<RunEvent, { type: T }>;

/** What a run has said so far. A resumed run may say a thing twice, and it counts once. */
export class RunSummary {
  started?: EventOf<"started">;
  judged?: EventOf<"verdict">;
  report?: ScanReport;
  against?: Versioned;
  key = "";
  planned: string[] = [];
  named?: string[];
  cutShort?: string;
  choices: Choice[] = [];
  stats = NO_STATS;
  testRuns = 0;
  readonly calls: Call[] = [];
  readonly notes: string[] = [];
  private readonly rules = new Map<string, RuleOutcome>();
  private readonly found = new Map<string, Finding>();
  private readonly mended = new Map<string, Finding>();
  private readonly broken = new Map<string, Break>();
  private readonly replayed = new Map<string, Replay>();

  static of(events: RunEvent[]): RunSummary {
    const summary = new RunSummary();
    for (const event of events) summary.add(event);
    return summary;
  }

  add(event: RunEvent): void {
    if (event.type === "started") this.started = event;
    if (event.type === "verdict") this.judged = event;
    if (event.type === "planned") Object.assign(this, { key: event.key, planned: event.rules, named: event.named });
    if (event.type === "rule") this.rules.set(event.outcome.rule, event.outcome);
    if (event.type === "progress" || event.type === "finished") this.stats = event.stats;
    if (event.type === "finished") this.cutShort = event.cutShort;
    if (event.type === "note") this.notes.push(event.text);
    if (event.type === "call") this.calls.push(event.call);
    if (event.type === "chosen") this.choices = event.choices;
    if (event.type === "tested") this.testRuns = event.runs;
    if (event.type === "break") this.broken.set(event.broken.id, event.broken);
    if (event.type === "scanned") this.report = event.report;
    if (event.type === "against") this.against = event.tool;
    if (event.type === "mended") this.mended.set(event.finding.id, event.finding);
    if (event.type === "replayed") this.replayed.set(event.replay.id, event.replay);
    if (event.type === "finding")
      this.found.set(event.finding.id, betterWitness(this.finding(event.finding.id), event.finding));
    if (event.type === "advised") {
      const finding = this.finding(event.id);
      if (finding) this.found.set(event.id, { ...finding, advisory: mergedAdvice(finding.advisory, event.advice) });
    }
  }

  finding(id: string): Finding | undefined {
    return this.found.get(id);
  }

  /** Best first. */
  get findings(): Finding[] {
    return [...this.found.values()].sort(bestFirst);
  }

  /** The findings that only the other build has, best first. */
  get fixed(): Finding[] {
    return [...this.mended.values()].sort(bestFirst);
  }

  get outcomes(): RuleOutcome[] {
    return [...this.rules.values()];
  }

  get breaks(): Break[] {
    return this.report?.findings ?? [...this.broken.values()];
  }

  get replays(): Replay[] {
    return [...this.replayed.values()];
  }
}
