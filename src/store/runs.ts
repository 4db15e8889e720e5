import type { RunEvent } from "../core/event.js";
import { isRunning } from "../core/machine.js";
import type { Entry, Run, RunState } from "../core/run.js";
import { releaseName } from "../core/version.js";
import type { Sql } from "./sql.js";

export interface StoredRun extends Run {
  /** Who started it, on a server with access codes. */
  owner: string | null;
  /** Whether a server runs it, and not the command line. */
  isJob: boolean;
}

interface Row extends Omit<StoredRun, "state" | "isPrivate" | "isJob"> {
  state: RunState | null;
  isPrivate: number;
  pid: number | null;
}

const SELECT = `SELECT runs.id, command, tool, subject, is_private AS isPrivate, started_at AS startedAt,
                       finished_at AS finishedAt, runs.pid, state, owner, error
                FROM runs LEFT JOIN jobs ON jobs.run_id = runs.id`;

function runOf({ pid, state, ...row }: Row): StoredRun {
  const unqueued = () => (row.finishedAt !== null ? "done" : pid && isRunning(pid) ? "running" : "stopped");
  return { ...row, state: state ?? unqueued(), isPrivate: Boolean(row.isPrivate), isJob: state !== null };
}

/** Every run, with its events. */
export class Runs {
  constructor(private readonly sql: Sql) {}

  add({ command, tool, subject, isPrivate }: Pick<Run, "command" | "tool" | "subject" | "isPrivate">): number {
    return this.sql.write(
      `INSERT INTO runs (command, tool, subject, is_private, pid, started_at)
       VALUES (:command, :tool, :subject, :isPrivate, :pid, :now)`,
      { command, tool, subject, isPrivate: Number(isPrivate), pid: process.pid },
    );
  }

  addEvent(id: number, event: RunEvent): void {
    const set = (change: string, values = {}) =>
      this.sql.write(`UPDATE runs SET ${change} WHERE id = :id`, { id, ...values });
    if (event.type === "started") set("tool = :tool", { tool: releaseName(event.tool) });
    const body = JSON.stringify(event);
    this.sql.write("INSERT INTO events (run_id, at, body) VALUES (:id, :now, :body)", { id, body });
    if (event.type === "finished" || event.type === "scanned") set("finished_at = :now");
  }

  get(id: number): StoredRun | undefined {
    return this.sql.rows<Row>(`${SELECT} WHERE runs.id = :id`, { id }).map(runOf)[0];
  }

  /** Newest first. With `visibleTo`, a private run is listed only if it is that owner's. */
  latest(limit: number, { visibleTo, before }: { visibleTo?: string | null; before?: number } = {}): StoredRun[] {
    const visible = visibleTo === undefined ? "" : "AND (NOT is_private OR owner = :visibleTo)";
    const sql = `${SELECT} WHERE runs.id < :before ${visible} ORDER BY runs.id DESC LIMIT CAST(:limit AS INTEGER)`;
    return this.sql
      .rows<Row>(sql, { limit, before: before ?? Number.MAX_SAFE_INTEGER, visibleTo: visibleTo ?? "" })
      .map(runOf);
  }

  entries(id: number, after = 0): Entry[] {
    const sql = "SELECT id, at, body FROM events WHERE run_id = :id AND id > :after ORDER BY id";
    const rows = this.sql.rows<{ id: number; at: number; body: string }>(sql, { id, after });
    return rows.map(({ body, ...entry }) => ({ ...entry, event: JSON.parse(body) }));
  }

  events(id: number): RunEvent[] {
    return this.entries(id).map(({ event }) => event);
  }

  /** The events of the latest sweep with this key, unless it finished. */
  interruptedSweep(key: string): RunEvent[] {
    const sql = `SELECT runs.id, finished_at AS finishedAt FROM runs JOIN events ON run_id = runs.id
                 WHERE command = 'sweep' AND body ->> 'key' = :key ORDER BY runs.id DESC LIMIT 1`;
    const [latest] = this.sql.rows<Pick<Run, "id" | "finishedAt">>(sql, { key });
    return latest?.finishedAt === null ? this.events(latest.id) : [];
  }
}
