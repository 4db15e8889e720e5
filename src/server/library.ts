import { bestFirst, causeKey, type Finding } from "../core/finding.js";
import { type Entry, type Run, RunSummary } from "../core/run.js";
import { type Group, groupsOf } from "../report/sweep.js";
import type { StoredRun } from "../store/runs.js";
import type { Store } from "../store/store.js";

export interface Viewer {
  /** Stands for an access code. */
  owner: string | null;
  /** True for this machine's own user, from whom nothing is private. */
  seesAll: boolean;
}

/** As in a URL. An empty value is no filter; with no `status`, dismissed findings are left out, and "all" has them. */
export type FindingQuery = Partial<
  Record<"tool" | "rule" | "rank" | "kind" | "status" | "group" | "q" | "page", string>
>;

export interface FindingPage {
  /** One for each cause, best first. */
  groups: Group[];
  total: { groups: number; findings: number };
  /** From 1. */
  page: number;
  pages: number;
}

const GROUPS_A_PAGE = 40;
const RUNS_A_PAGE = 30;

interface Card {
  finding: Finding;
  cause: string;
  /** What `q` is sought in. */
  words: string;
}

const isPublic = ({ source }: Finding) => source !== "user";

export const publicRun = ({ owner: _, isJob: __, ...run }: StoredRun): Run => run;

/** What pages and the API read, as each viewer may see it. Findings are held in memory, already grouped. */
export class Library {
  private readonly cards = new Map<string, Card>();
  private revision = -1;
  private grouped: Card[][] = [];

  constructor(private readonly store: Store) {
    this.refresh();
  }

  findings(viewer: Viewer, query: FindingQuery, groupsAPage = GROUPS_A_PAGE): FindingPage {
    this.refresh();
    const statuses = this.store.statuses();
    const [tool, version] = query.tool?.toLowerCase().split("@") ?? [];
    const [rule, words] = [query.rule?.toLowerCase(), query.q?.toLowerCase().match(/\S+/g) ?? []];
    const isWanted = ({ finding, cause, words: text }: Card) => {
      const state = statuses.get(cause)?.state ?? "new";
      return (
        (viewer.seesAll || isPublic(finding)) &&
        (query.status ? query.status === "all" || query.status === state : state !== "dismissed") &&
        (!tool || finding.tool.id === tool) &&
        (!version || finding.tool.version === version) &&
        (!rule || finding.rule.toLowerCase() === rule) &&
        (["rank", "kind", "group"] as const).every((field) => !query[field] || finding[field] === query[field]) &&
        words.every((word) => text.includes(word))
      );
    };
    const matching = this.grouped.map((cards) => cards.filter(isWanted)).filter(({ length }) => length > 0);
    const pages = Math.max(1, Math.ceil(matching.length / groupsAPage));
    const page = Math.min(pages, Math.max(1, Math.floor(Number(query.page)) || 1));
    const groups = matching
      .slice((page - 1) * groupsAPage, page * groupsAPage)
      .flatMap((cards) => groupsOf(cards.map(({ finding, cause }) => ({ ...finding, status: statuses.get(cause) }))));
    const total = { groups: matching.length, findings: matching.reduce((sum, { length }) => sum + length, 0) };
    return { groups, total, page, pages };
  }

  finding(viewer: Viewer, id: string): Finding | undefined {
    this.refresh();
    const finding = this.cards.get(id.toLowerCase())?.finding;
    return finding && (viewer.seesAll || isPublic(finding)) ? this.store.withStatus(finding) : undefined;
  }

  /** Newest first. */
  runs({ owner, seesAll }: Viewer, { before, limit = RUNS_A_PAGE }: { before?: number; limit?: number } = {}): Run[] {
    return this.store.runs.latest(limit, { visibleTo: seesAll ? undefined : owner, before }).map(publicRun);
  }

  /** Someone else's private run looks like one that does not exist. */
  run({ owner, seesAll }: Viewer, id: number): { run: Run; canCancel: boolean } | undefined {
    const stored = Number.isSafeInteger(id) ? this.store.runs.get(id) : undefined;
    const isOwn = seesAll || (owner !== null && stored?.owner === owner);
    return stored && (isOwn || !stored.isPrivate)
      ? { run: publicRun(stored), canCancel: isOwn && stored.isJob }
      : undefined;
  }

  entries({ id }: Run): Entry[] {
    return this.store.runs.entries(id);
  }

  /** A private run's findings and breaks are here, and nowhere else. */
  summary({ id }: Run): RunSummary {
    return RunSummary.of(this.store.runs.events(id));
  }

  /** Other processes write to the store too. */
  private refresh(): void {
    const changes = this.store.findingsAfter(this.revision);
    if (changes.length === 0) return;
    for (const { finding, revision } of changes) {
      const { id, rule, message, hazards, program, tool } = finding;
      const words = [id, tool.id, rule, message, ...hazards.map((hazard) => hazard.id), program]
        .join("\n")
        .toLowerCase();
      this.cards.set(id.toLowerCase(), { finding, cause: causeKey(finding), words });
      this.revision = revision;
    }
    const cardOf = new Map([...this.cards.values()].map((card) => [card.finding, card]));
    this.grouped = groupsOf([...cardOf.keys()].sort(bestFirst)).map(({ findings }) =>
      findings.map((it) => cardOf.get(it) as Card),
    );
  }
}
