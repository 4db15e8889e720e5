import { join } from "node:path";
import { type Advice, mergedAdvice } from "../core/advice.js";
import type { Call } from "../core/budget.js";
import { groupBy } from "../core/collections.js";
import type { RunEvent } from "../core/event.js";
import { bestFirst, type Finding, RANKS, type Rank } from "../core/finding.js";
import { homeFolder } from "../core/paths.js";
import type { Program } from "../core/program.js";
import type { Break, ScanReport } from "../core/scan.js";
import { type Connection, connect, exclusively, explain } from "./database.js";

export interface FindingFilter {
  id?: string;
  idPrefix?: string;
  tool?: string;
  toolVersion?: string;
  rule?: string;
  rank?: Rank;
  group?: string;
}

export interface StoredRun {
  id: number;
  command: string;
  startedAt: number;
  /** Null while it runs, and where it failed or was killed. */
  finishedAt: number | null;
}

const CONDITIONS: Record<keyof FindingFilter, string> = {
  id: "id = :id",
  idPrefix: "id >= :idPrefix AND id < :idPrefix || char(0x10FFFF)",
  tool: "tool = :tool",
  toolVersion: "tool_version = :toolVersion",
  rule: "rule = :rule",
  rank: "rank = :rank",
  group: "group_id = :group",
};

/** Of two witnesses of one cause, the one to keep: the shorter, unless it makes a weaker case; on a tie, the newer. */
export function betterWitness(older: Finding | undefined, newer: Finding): Finding {
  if (!older || older.program === newer.program) return newer;
  const order =
    RANKS.indexOf(older.rank) - RANKS.indexOf(newer.rank) ||
    Number(newer.labelledSafe) - Number(older.labelledSafe) ||
    older.program.length - newer.program.length;
  return order < 0 ? older : newer;
}

const MAX_SEEDS_PER_RULE = 100;

/** Grades and matches are about the cause, but an explanation is about one program. */
function adviceFor({ program }: Finding, advisedOn: string | null, advice: Advice): Advice {
  const { draft: _, ...general } = advice;
  return program === advisedOn ? advice : general;
}

/** Runs, their events and findings. A write is on disk when it returns, and processes may share one store. */
export class Store {
  private constructor(
    private readonly connection: Connection,
    readonly path: string,
  ) {}

  static async open(): Promise<Store> {
    const path = join(homeFolder(), "fixhunt.db");
    return new Store(await connect(path), path);
  }

  close(): void {
    this.connection.close();
  }

  /** Runs `work` while no other process can write. */
  exclusively<T>(work: () => T): T {
    return this.explained(() => exclusively(this.connection, work));
  }

  startRun(command: string): number {
    return this.write("INSERT INTO runs (command, started_at) VALUES (:command, :now)", { command });
  }

  addEvent(runId: number, event: RunEvent): void {
    const body = JSON.stringify(event);
    this.write("INSERT INTO events (run_id, at, body) VALUES (:runId, :now, :body)", { runId, body });
    if (event.type === "finished" || event.type === "scanned")
      this.write("UPDATE runs SET finished_at = :now WHERE id = :runId", { runId });
  }

  /** Adds a finding, or updates the row that has its id. */
  saveFinding(found: Finding): void {
    this.exclusively(() => {
      const older = this.finding(found.id);
      const witness = betterWitness(older, found);
      const advice = older?.advisory && adviceFor(witness, older.program, older.advisory);
      const kept = advice ? { ...witness, advisory: advice } : witness;
      const { id, tool, rule, rank, group } = kept;
      this.write(
        `INSERT INTO findings (id, tool, tool_version, rule, rank, group_id, first_seen, last_seen, body)
         VALUES (:id, :tool, :version, :rule, :rank, :group, :now, :now, :body)
         ON CONFLICT (id) DO UPDATE SET rank = :rank, group_id = :group, last_seen = :now, body = :body`,
        { id, tool: tool.id, version: tool.version, rule, rank, group, body: JSON.stringify(kept) },
      );
    });
  }

  /** Adds advice, given on `program`, to a stored finding or break. */
  saveAdvice(id: string, program: string | null, advice: Advice): void {
    this.exclusively(() => {
      const finding = this.finding(id);
      const holder = finding ?? this.breaks(id)[0];
      if (!holder) return;
      const advisory = mergedAdvice(holder.advisory, finding ? adviceFor(finding, program, advice) : advice);
      const body = JSON.stringify({ ...holder, advisory });
      this.write(`UPDATE ${finding ? "findings" : "breaks"} SET body = :body WHERE id = :id`, { id, body });
    });
  }

  saveCall(call: Call): void {
    this.write("INSERT INTO calls (at, usd, body) VALUES (:now, :usd, :body)", {
      usd: call.usd,
      body: JSON.stringify(call),
    });
  }

  /** Oldest first. */
  calls(since = 0): (Call & { at: number })[] {
    return this.bodies("SELECT json_set(body, '$.at', at) AS body FROM calls WHERE at >= :since ORDER BY id", {
      since,
    });
  }

  keepSeeds(tool: string, rule: string, programs: Program[]): void {
    for (const { text, extension } of programs)
      this.write("INSERT OR IGNORE INTO seeds VALUES (:tool, :rule, :body)", {
        tool,
        rule,
        body: JSON.stringify({ text, extension }),
      });
  }

  /** The newest programs that a model wrote for each rule of a linter. */
  keptSeeds(tool: string): Map<string, Program[]> {
    const sql = "SELECT json_set(body, '$.rule', rule) AS body FROM seeds WHERE tool = :tool ORDER BY rowid DESC";
    const byRule = groupBy(this.bodies<Program & { rule: string }>(sql, { tool }), ({ rule }) => rule);
    return new Map(
      [...byRule].map(([rule, all]) => [
        rule,
        all.slice(0, MAX_SEEDS_PER_RULE).map(({ text, extension }) => ({ text, extension })),
      ]),
    );
  }

  saveBreak(broken: Break): void {
    this.write("INSERT OR REPLACE INTO breaks (id, body) VALUES (:id, :body)", {
      id: broken.id,
      body: JSON.stringify(broken),
    });
  }

  saveScan(report: ScanReport): void {
    const { id, repository, fingerprint } = report;
    const sql = "INSERT INTO scans VALUES (:id, :repository, :fingerprint, :now, :body)";
    this.write(sql, { id, repository, fingerprint, body: JSON.stringify(report) });
  }

  breaks(idPrefix: string): Break[] {
    return this.bodies(`SELECT body FROM breaks WHERE ${CONDITIONS.idPrefix}`, { idPrefix });
  }

  lastScan(of: { repository: string } | { fingerprint: string }): ScanReport | undefined {
    const column = "repository" in of ? "repository" : "fingerprint";
    return this.bodies<ScanReport>(
      `SELECT body FROM scans WHERE ${column} = :${column} ORDER BY finished_at DESC LIMIT 1`,
      of,
    )[0];
  }

  /** Newest first. */
  runs(): StoredRun[] {
    const sql = "SELECT id, command, started_at AS startedAt, finished_at AS finishedAt FROM runs ORDER BY id DESC";
    return this.explained(() => this.connection.prepare(sql).all() as StoredRun[]);
  }

  events(runId: number): RunEvent[] {
    return this.bodies("SELECT body FROM events WHERE run_id = :runId ORDER BY id", { runId });
  }

  /** The events of the latest sweep with this key, unless it finished. */
  interruptedSweep(key: string): RunEvent[] {
    const sql = `SELECT runs.id, finished_at AS finishedAt FROM runs JOIN events ON run_id = runs.id
                 WHERE command = 'sweep' AND body ->> 'key' = :key ORDER BY runs.id DESC LIMIT 1`;
    const [latest] = this.explained(() => this.connection.prepare(sql).all({ key }) as StoredRun[]);
    return latest?.finishedAt === null ? this.events(latest.id) : [];
  }

  finding(id: string): Finding | undefined {
    return this.findings({ id })[0];
  }

  /** Best first. Ids, tools and rules match in any letter case. */
  findings(filter: FindingFilter = {}): Finding[] {
    const given = Object.entries(filter).filter(([, value]) => value !== undefined);
    const where = given.map(([name]) => CONDITIONS[name as keyof FindingFilter]).join(" AND ") || "TRUE";
    return this.bodies<Finding>(`SELECT body FROM findings WHERE ${where}`, Object.fromEntries(given)).sort(bestFirst);
  }

  private bodies<T>(sql: string, values: object): T[] {
    return this.explained(() => {
      const rows = this.connection.prepare(sql).all(values) as { body: string }[];
      return rows.map(({ body }) => JSON.parse(body) as T);
    });
  }

  /** Returns the id of the row that it inserted. */
  private write(sql: string, values: Record<string, string | number>): number {
    return this.explained(() =>
      Number(this.connection.prepare(sql).run({ ...values, now: Date.now() }).lastInsertRowid),
    );
  }

  private explained<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explain(error, this.path);
    }
  }
}

/** Opens the store for the length of `work`. */
export async function withStore<T>(work: (store: Store) => T | Promise<T>): Promise<T> {
  const store = await Store.open();
  try {
    return await work(store);
  } finally {
    store.close();
  }
}
