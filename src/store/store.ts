import { join } from "node:path";
import { type Advice, mergedAdvice } from "../core/advice.js";
import type { RunEvent } from "../core/event.js";
import type { FindingFilter } from "../core/filter.js";
import { bestFirst, betterWitness, bugKey, type Finding, type Status, withStatusFrom } from "../core/finding.js";
import { homeFolder } from "../core/paths.js";
import type { Break, ScanReport } from "../core/scan.js";
import { connect } from "./database.js";
import { Jobs } from "./jobs.js";
import { Ledger } from "./ledger.js";
import { Runs } from "./runs.js";
import { Seeds } from "./seeds.js";
import { Sessions } from "./sessions.js";
import { Sql } from "./sql.js";

const CONDITIONS: Record<keyof FindingFilter, string> = {
  id: "id = :id",
  idPrefix: "id >= :idPrefix AND id < :idPrefix || char(0x10FFFF)",
  tool: "tool = :tool",
  toolVersion: "tool_version = :toolVersion",
  rule: "rule = :rule",
  rank: "rank = lower(:rank)",
  group: "group_id = lower(:group)",
};

type Advised = Extract<RunEvent, { type: "advised" }>;

const NEXT_REVISION = "(SELECT coalesce(max(revision), 0) + 1 FROM findings)";

/** Grades and matches are about the cause, and the rest about one program. Of the user's program, all stays with it. */
function adviceFor({ program }: Finding, given: Omit<Advised, "id" | "type">): Advice {
  const { grade, upstream } = given.advice;
  if (program === given.program) return given.advice;
  return given.isPrivate ? {} : { ...(grade && { grade }), ...(upstream && { upstream }) };
}

/** Findings and scans, and the way to all else. A write is on disk when it returns, and processes may share a store. */
export class Store {
  readonly runs: Runs;
  readonly jobs: Jobs;
  readonly ledger: Ledger;
  readonly seeds: Seeds;
  readonly sessions: Sessions;

  private constructor(private readonly sql: Sql) {
    this.runs = new Runs(sql);
    this.jobs = new Jobs(sql);
    this.ledger = new Ledger(sql);
    this.seeds = new Seeds(sql);
    this.sessions = new Sessions(sql);
  }

  static async open(): Promise<Store> {
    const path = join(homeFolder(), "fixhunt.db");
    return new Store(new Sql(await connect(path), path));
  }

  close(): void {
    this.sql.close();
  }

  /** Runs `work` while no other process can write. */
  exclusively<T>(work: () => T): T {
    return this.sql.exclusively(work);
  }

  /** Adds a finding, or updates the row that has its id. */
  saveFinding(found: Finding): void {
    this.exclusively(() => {
      const older = this.finding(found.id);
      // A hosted server shows no program of the user's, so one must not push out a program that it does show.
      const witness = older && older.source !== "user" && found.source === "user" ? older : betterWitness(older, found);
      const given = older?.advisory && {
        program: older.program,
        isPrivate: older.source === "user",
        advice: older.advisory,
      };
      this.put({ ...witness, advisory: given && adviceFor(witness, given) });
    });
  }

  /** Adds advice to a stored finding or break. */
  saveAdvice(given: Advised): void {
    const { id, advice } = given;
    this.exclusively(() => {
      const finding = this.finding(id);
      const [broken] = finding ? [] : this.breaks(id);
      if (finding) this.put({ ...finding, advisory: mergedAdvice(finding.advisory, adviceFor(finding, given)) });
      if (broken) this.saveBreak({ ...broken, advisory: mergedAdvice(broken.advisory, advice) });
    });
  }

  private put({ status: _, standing: __, ...finding }: Finding): void {
    const { id, tool, rule, rank, group } = finding;
    this.sql.write(
      `INSERT INTO findings (id, tool, tool_version, rule, rank, group_id, first_seen, last_seen, revision, body)
       VALUES (:id, :tool, :version, :rule, :rank, :group, :now, :now, ${NEXT_REVISION}, :body)
       ON CONFLICT (id) DO UPDATE
       SET rank = :rank, group_id = :group, last_seen = :now, revision = excluded.revision, body = :body`,
      { id, tool: tool.id, version: tool.version, rule, rank, group, body: JSON.stringify(finding) },
    );
  }

  finding(id: string): Finding | undefined {
    return id ? this.findings({ id })[0] : undefined;
  }

  /** Best first. */
  findings(filter: FindingFilter = {}): Finding[] {
    const given = Object.entries(filter).filter(([, value]) => value);
    const where = given.map(([name]) => CONDITIONS[name as keyof FindingFilter]).join(" AND ") || "TRUE";
    const found = this.sql.bodies<Finding>(`SELECT body FROM findings WHERE ${where}`, Object.fromEntries(given));
    const statuses = this.statuses(found.map(bugKey));
    return found.map((finding) => withStatusFrom(statuses, finding)).sort(bestFirst);
  }

  /** What was added or changed after a revision, oldest first and without statuses. All of it comes after -1. */
  findingsAfter(revision: number): { revision: number; finding: Finding }[] {
    const sql = "SELECT revision, body FROM findings WHERE revision > :revision ORDER BY revision";
    const rows = this.sql.rows<{ revision: number; body: string }>(sql, { revision });
    return rows.map(({ revision, body }) => ({ revision, finding: JSON.parse(body) }));
  }

  /** It holds for the finding's cause, in every version of the linter. */
  setStatus(finding: Finding, status: Status): void {
    const values = { cause: bugKey(finding), body: JSON.stringify(status) };
    if (status.state === "new") this.sql.write("DELETE FROM statuses WHERE cause = :cause", values);
    else this.sql.write("INSERT OR REPLACE INTO statuses VALUES (:cause, :body)", values);
  }

  /** By cause: of those causes, or of all. */
  statuses(causes?: string[]): Map<string, Status> {
    const where = causes ? "cause IN (SELECT value FROM json_each(:causes))" : "TRUE";
    const rows = this.sql.rows<{ cause: string; body: string }>(`SELECT cause, body FROM statuses WHERE ${where}`, {
      causes: JSON.stringify(causes ?? []),
    });
    return new Map(rows.map(({ cause, body }) => [cause, JSON.parse(body)]));
  }

  withStatus(finding: Finding): Finding {
    return withStatusFrom(this.statuses([bugKey(finding)]), finding);
  }

  saveBreak({ standing: _, ...broken }: Break): void {
    this.sql.write("INSERT OR REPLACE INTO breaks (id, body) VALUES (:id, :body)", {
      id: broken.id,
      body: JSON.stringify(broken),
    });
  }

  breaks(idPrefix: string): Break[] {
    return this.sql.bodies(`SELECT body FROM breaks WHERE ${CONDITIONS.idPrefix}`, { idPrefix });
  }

  saveScan(report: ScanReport): void {
    const { id, repository, fingerprint } = report;
    const sql = "INSERT INTO scans VALUES (:id, :repository, :fingerprint, :now, :body)";
    this.sql.write(sql, { id, repository, fingerprint, body: JSON.stringify(report) });
  }

  lastScan(of: { repository: string } | { fingerprint: string }): ScanReport | undefined {
    const column = "repository" in of ? "repository" : "fingerprint";
    return this.sql.bodies<ScanReport>(
      `SELECT body FROM scans WHERE ${column} = :${column} ORDER BY finished_at DESC LIMIT 1`,
      of,
    )[0];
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
