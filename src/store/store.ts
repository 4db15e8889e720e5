import { join } from "node:path";
import { type Advice, mergedAdvice } from "../core/advice.js";
import { unique } from "../core/collections.js";
import type { RunEvent } from "../core/event.js";
import type { FindingFilter } from "../core/filter.js";
import { bestFirst, betterWitness, bugKey, type Finding, type Status, withStatusFrom } from "../core/finding.js";
import { homeFolder } from "../core/paths.js";
import type { Break, ScanReport } from "../core/scan.js";
import { connect } from "./database.js";
import { Former } from "./former.js";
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
  rule: "(rule = :rule OR id IN (SELECT finding_id FROM finding_rules WHERE rule = :rule))",
  rank: "rank = lower(:rank)",
  group: "group_id = lower(:group)",
};

const IS_LISTED = "successor IS NULL";

type Advised = Extract<RunEvent, { type: "advised" }>;

const NEXT_REVISION = "(SELECT coalesce(max(revision), 0) + 1 FROM findings)";

/** Grades and matches are about the cause, and the rest about one program. Of the user's program, all stays with it. */
function adviceFor({ program }: Finding, given: Omit<Advised, "id" | "type">): Advice {
  const { grade, upstream } = given.advice;
  if (program === given.program) return given.advice;
  return given.isPrivate ? {} : { ...(grade && { grade }), ...(upstream && { upstream }) };
}

/** A hosted server shows no program of the user's, so one must not push out a program that it does show. */
const mustStay = (older: Finding, newer: Finding) => older.source !== "user" && newer.source === "user";

/** Of two witnesses of one bug, the one that the store lists. */
export const keptWitness = (older: Finding, newer: Finding): Finding =>
  mustStay(older, newer) ? older : betterWitness(older, newer);

/** Findings and scans, and the way to all else. A write is on disk when it returns, and processes may share a store. */
export class Store {
  readonly runs: Runs;
  readonly jobs: Jobs;
  readonly ledger: Ledger;
  readonly seeds: Seeds;
  readonly sessions: Sessions;
  readonly former: Former;

  private constructor(private readonly sql: Sql) {
    this.runs = new Runs(sql);
    this.jobs = new Jobs(sql);
    this.ledger = new Ledger(sql);
    this.seeds = new Seeds(sql);
    this.sessions = new Sessions(sql);
    this.former = new Former(sql);
  }

  /** `upgrade` identifies the findings of an older format, which takes parsers. It is called only where there are some. */
  static async open(upgrade: (store: Store) => Promise<void>): Promise<Store> {
    const path = join(homeFolder(), "fixhunt.db");
    const store = new Store(new Sql(await connect(path), path));
    try {
      if (store.former.awaitsUpgrade()) await upgrade(store);
      return store;
    } catch (error) {
      store.close();
      throw error;
    }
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
      const witness = older ? this.witnessAmong(older, found) : found;
      const formerIds = unique([older, found].flatMap((it) => it?.formerIds ?? []));
      const given = older?.advisory && {
        program: older.program,
        isPrivate: older.source === "user",
        advice: older.advisory,
      };
      this.put({
        ...witness,
        ...(formerIds.length > 0 && { formerIds }),
        advisory: given && adviceFor(witness, given),
      });
    });
  }

  private witnessAmong(older: Finding, found: Finding): Finding {
    // A polished program reads better than a shorter one that is not, and that one stays under its former id.
    const givesWay = older.formerIds && this.former.isInherited(older) && !mustStay(older, found);
    return givesWay && (found.labelledSafe || !older.labelledSafe) ? found : keptWitness(older, found);
  }

  /** Adds advice to a stored finding or break. */
  saveAdvice(given: Advised): void {
    const { id, advice } = given;
    this.exclusively(() => {
      const finding = this.finding(id);
      const [broken] = finding ? [] : this.breaks(id);
      if (finding) this.put({ ...finding, advisory: mergedAdvice(finding.advisory, adviceFor(finding, given)) });
      if (broken) this.saveBreak({ ...broken, advisory: mergedAdvice(broken.advisory, advice) });
      const successor = this.former.successorOf(id);
      if (successor) this.saveAdvice({ ...given, id: successor });
    });
  }

  /** Writes a finding as it is, over any that has its id. */
  put({ status: _, standing: __, ...finding }: Finding): void {
    const { id, tool, rule, rules = [], rank, group } = finding;
    for (const rule of rules) this.sql.write("INSERT OR IGNORE INTO finding_rules VALUES (:rule, :id)", { rule, id });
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

  /** Best first. One that has a successor is found only by its id. */
  findings(filter: FindingFilter = {}): Finding[] {
    const given = Object.entries(filter).filter(([, value]) => value);
    const conditions = given.map(([name]) => CONDITIONS[name as keyof FindingFilter]);
    const where = [...conditions, ...(filter.id || filter.idPrefix ? [] : [IS_LISTED])].join(" AND ");
    const found = this.sql.bodies<Finding>(`SELECT body FROM findings WHERE ${where}`, Object.fromEntries(given));
    const statuses = this.statuses(found.map(bugKey));
    return found.map((finding) => withStatusFrom(statuses, finding)).sort(bestFirst);
  }

  /** What was added or changed after a revision, oldest first and without statuses. All of it comes after -1. */
  findingsAfter(revision: number): { revision: number; finding: Finding }[] {
    const sql = `SELECT revision, body FROM findings WHERE revision > :revision AND ${IS_LISTED} ORDER BY revision`;
    const rows = this.sql.rows<{ revision: number; body: string }>(sql, { revision });
    return rows.map(({ revision, body }) => ({ revision, finding: JSON.parse(body) }));
  }

  /** It holds for the finding's bug, in every version of the linter. */
  setStatus(finding: Finding, status: Status): void {
    const values = { bug: bugKey(finding), body: JSON.stringify(status) };
    if (status.state === "new") this.sql.write("DELETE FROM statuses WHERE bug = :bug", values);
    else this.sql.write("INSERT OR REPLACE INTO statuses VALUES (:bug, :body)", values);
  }

  /** By `bugKey`: of those bugs, or of all. */
  statuses(bugs?: string[]): Map<string, Status> {
    const where = bugs ? "bug IN (SELECT value FROM json_each(:bugs))" : "TRUE";
    return this.sql.bodiesByKey(`SELECT bug AS key, body FROM statuses WHERE ${where}`, {
      bugs: JSON.stringify(bugs ?? []),
    });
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
