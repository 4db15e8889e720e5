import { groupBy, unique } from "../core/collections.js";
import { fits, toolFilter } from "../core/filter.js";
import { bestFirst, bugKey, type Finding, type Status, withStatusFrom } from "../core/finding.js";
import { type Group, groupOf } from "./groups.js";

export const FILTERS = ["q", "tool", "rule", "rank", "kind", "status", "group", "from"] as const;

/** As in a URL. An empty value is no filter; with no `status`, dismissed findings are left out, and "all" has them. */
export type FindingQuery = Partial<Record<(typeof FILTERS)[number] | "page", string>>;

export interface FindingPage {
  /** Best first. */
  groups: Group[];
  total: { groups: number; findings: number };
  /** From 1. */
  page: number;
  pages: number;
}

interface Reader {
  /** By cause. */
  statuses: Map<string, Status>;
  maySee: (finding: Finding) => boolean;
}

const GROUPS_A_PAGE = 40;

interface Card {
  finding: Finding;
  cause: string;
  /** What `q` is sought in. */
  words: string;
}

function cardFor(finding: Finding): Card {
  const { id, rule, title, summary, message, program, tool } = finding;
  const words = [id, tool.id, rule, title, summary, message, program].join("\n").toLowerCase();
  return { finding, cause: bugKey(finding), words };
}

function matcher(query: FindingQuery, { statuses, maySee }: Reader): (card: Card) => boolean {
  const filter = { ...toolFilter(query.tool), rule: query.rule?.trim(), rank: query.rank, group: query.group };
  const words = query.q?.toLowerCase().match(/\S+/g) ?? [];
  return ({ finding, cause, words: text }) => {
    const state = statuses.get(cause)?.state ?? "new";
    return (
      maySee(finding) &&
      (query.status ? query.status === "all" || query.status === state : state !== "dismissed") &&
      fits(finding, filter) &&
      (!query.kind || finding.kind === query.kind) &&
      words.every((word) => text.includes(word))
    );
  };
}

/** Findings in memory, grouped and ranked, to filter and page through. It also runs in a static site's browser. */
export class FindingIndex {
  private readonly cards = new Map<string, Card>();
  private ranked: Card[] = [];
  private byGroup = new Map<string, Card[]>();

  /** One with a known id replaces the older. */
  add(findings: Finding[]): void {
    if (findings.length === 0) return;
    const fresh = findings.map(cardFor);
    const replaced = new Set<Card | undefined>();
    for (const card of fresh) {
      const key = card.finding.id.toLowerCase();
      replaced.add(this.cards.get(key));
      this.cards.set(key, card);
    }
    // Starting from the last order makes the sort nearly free.
    this.ranked = [...this.ranked, ...fresh]
      .filter((card) => !replaced.has(card))
      .sort((a, b) => bestFirst(a.finding, b.finding));
    this.byGroup = groupBy(this.ranked, ({ finding }) => finding.group);
  }

  find(id: string): Finding | undefined {
    return this.cards.get(id.toLowerCase())?.finding;
  }

  /** Best first. */
  inGroup(group: string): Finding[] {
    return this.byGroup.get(group)?.map(({ finding }) => finding) ?? [];
  }

  /** The ids of the linters that have findings. */
  tools(maySee: Reader["maySee"]): string[] {
    return unique(this.ranked.filter(({ finding }) => maySee(finding)).map(({ finding }) => finding.tool.id)).sort();
  }

  causes(maySee: Reader["maySee"]): Set<string> {
    return new Set(this.ranked.filter(({ finding }) => maySee(finding)).map(({ cause }) => cause));
  }

  page(query: FindingQuery, reader: Reader, groupsAPage = GROUPS_A_PAGE): FindingPage {
    const isWanted = matcher(query, reader);
    const matching = [...groupBy(this.ranked.filter(isWanted), ({ finding }) => finding.group).values()];
    const pages = Math.max(1, Math.ceil(matching.length / groupsAPage));
    const page = Math.min(pages, Math.max(1, Math.floor(Number(query.page)) || 1));
    const groups = matching
      .slice((page - 1) * groupsAPage, page * groupsAPage)
      .map((cards) => groupOf(cards.map(({ finding }) => withStatusFrom(reader.statuses, finding))));
    const total = { groups: matching.length, findings: matching.reduce((sum, { length }) => sum + length, 0) };
    return { groups, total, page, pages };
  }
}
