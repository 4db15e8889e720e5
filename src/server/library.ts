import QuickLRU from "quick-lru";
import type { Finding, Status } from "../core/finding.js";
import type { Entry, Run, RunSummary } from "../core/run.js";
import { FindingIndex, type FindingPage, type FindingQuery } from "../report/finding-index.js";
import { Timeline } from "../report/timeline.js";
import type { StoredRun } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { bankedFindings, idsOf } from "../triage/bank.js";
import { withoutPaths } from "./discretion.js";

export interface Viewer {
  /** Stands for an access code. */
  owner: string | null;
  /** True for this machine's own user, from whom nothing is private. */
  seesAll: boolean;
}

const RUNS_A_PAGE = 30;
const TIMELINES_KEPT = 16;

const visibleTo = (viewer: Viewer) => (finding: Finding) => viewer.seesAll || finding.source !== "user";

export const publicRun = ({ owner: _, isJob: __, ...run }: StoredRun): Run => run;

/** What pages and the API read, as each viewer may see it. Findings are held in memory, already grouped. */
export class Library {
  private readonly index = new FindingIndex();
  private readonly timelines = new QuickLRU<number, Timeline>({ maxSize: TIMELINES_KEPT });
  private readonly shippedById = new Map<string, Finding>();
  private revision = -1;
  private shipped: FindingIndex | undefined;

  /** With `hidesPaths`, what it tells of runs names no folder of this machine. */
  constructor(
    private readonly store: Store,
    private readonly hidesPaths = false,
  ) {
    this.current();
  }

  findings(viewer: Viewer, query: FindingQuery, groupsAPage?: number): FindingPage {
    const isVisible = visibleTo(viewer);
    // The findings of a former group may be in several groups now.
    const heirs = new Set(query.group ? this.store.former.successorsIn(query.group) : []);
    const maySee = heirs.size > 0 ? (it: Finding) => heirs.has(it.id) && isVisible(it) : isVisible;
    const asked = heirs.size > 0 ? { ...query, group: undefined } : query;
    return this.from(query).page(asked, { statuses: this.store.statuses(), maySee }, groupsAPage);
  }

  finding(viewer: Viewer, id: string): Finding | undefined {
    const finding = this.current().find(id) ?? this.store.finding(id) ?? this.banked(id);
    return finding && visibleTo(viewer)(finding) ? this.store.withStatus(finding) : undefined;
  }

  /** The other findings with its cause, best first. */
  relatives(viewer: Viewer, { id, group, banked }: Finding): Finding[] {
    const maySee = visibleTo(viewer);
    return (banked ? this.bank() : this.current()).inGroup(group).filter((other) => other.id !== id && maySee(other));
  }

  /** The ids of the linters that have findings. */
  tools(viewer: Viewer, query: FindingQuery): string[] {
    return this.from(query).tools(visibleTo(viewer));
  }

  /** By cause, without their links. */
  statuses(viewer: Viewer): Record<string, Status> {
    const causes = this.current().causes(visibleTo(viewer));
    const seen = [...this.store.statuses()].filter(([cause]) => causes.has(cause));
    return Object.fromEntries(seen.map(([cause, { state }]) => [cause, { state }]));
  }

  /** As a run showed it, with what was learnt since if the store keeps the same program. */
  findingIn(viewer: Viewer, run: Run, id: string): Finding | undefined {
    const shown = this.summary(run).finding(id);
    const stored = this.finding(viewer, id);
    if (!shown || !stored) return shown && { ...shown, status: undefined };
    // Two bugs could share a former id, so the status is looked up for the one that was shown.
    return stored.program === shown.program ? stored : this.store.withStatus({ ...shown, status: undefined });
  }

  /** Newest first. */
  runs({ owner, seesAll }: Viewer, { before, limit = RUNS_A_PAGE }: { before?: number; limit?: number } = {}): Run[] {
    return this.told(this.store.runs.latest(limit, { visibleTo: seesAll ? undefined : owner, before }).map(publicRun));
  }

  /** Someone else's private run looks like one that does not exist. */
  run({ owner, seesAll }: Viewer, id: number): { run: Run; canCancel: boolean } | undefined {
    const stored = Number.isSafeInteger(id) ? this.store.runs.get(id) : undefined;
    const isOwn = seesAll || (owner !== null && stored?.owner === owner);
    return stored && (isOwn || !stored.isPrivate)
      ? { run: this.told(publicRun(stored)), canCancel: isOwn && stored.isJob }
      : undefined;
  }

  entries({ id }: Run, after = 0): Entry[] {
    return this.told(this.store.runs.entries(id, after));
  }

  /** Those last asked for are kept, so that a long run is read only once. */
  timeline(run: Run): Timeline {
    const timeline = this.timelines.get(run.id) ?? new Timeline();
    this.timelines.set(run.id, timeline);
    return timeline.add(this.entries(run, timeline.last?.id));
  }

  /** A private run's findings and breaks are here, and nowhere else. */
  summary(run: Run): RunSummary {
    return this.timeline(run).summary;
  }

  private told<T>(value: T): T {
    return this.hidesPaths ? withoutPaths(value) : value;
  }

  private from(query: FindingQuery): FindingIndex {
    return query.from === "bank" ? this.bank() : this.current();
  }

  private bank(): FindingIndex {
    if (!this.shipped) {
      this.shipped = new FindingIndex();
      const findings = bankedFindings();
      this.shipped.add(findings);
      for (const finding of findings) for (const id of idsOf(finding)) this.shippedById.set(id, finding);
    }
    return this.shipped;
  }

  private banked(id: string): Finding | undefined {
    return this.bank().find(id) ?? this.shippedById.get(id.toLowerCase());
  }

  /** Other processes write to the store too. */
  private current(): FindingIndex {
    const changes = this.store.findingsAfter(this.revision);
    this.index.add(changes.map(({ finding }) => finding));
    this.revision = changes.at(-1)?.revision ?? this.revision;
    return this.index;
  }
}
