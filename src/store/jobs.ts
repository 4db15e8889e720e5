import type { RunState } from "../core/run.js";
import type { Sql } from "./sql.js";

/** The part of a run that a server needs in order to do it, or to do it again after a restart. */
export interface Job {
  id: number;
  /** JSON. */
  task: string;
  owner: string | null;
  /** How often a server died during it. */
  losses: number;
  /** The server that runs it. */
  pid: number | null;
  /** What it may still spend. */
  heldUsd: number;
}

export class Jobs {
  constructor(private readonly sql: Sql) {}

  add(id: number, task: string, owner: string | null): void {
    this.sql.write("INSERT INTO jobs (run_id, state, task, owner) VALUES (:id, 'queued', :task, :owner)", {
      id,
      task,
      owner,
    });
  }

  /** Oldest first. */
  inState(state: RunState): Job[] {
    const columns = "run_id AS id, task, owner, losses, pid, held_usd AS heldUsd";
    return this.sql.rows(`SELECT ${columns} FROM jobs WHERE state = :state ORDER BY run_id`, { state });
  }

  claim(id: number, usd: number): void {
    const sql = "UPDATE jobs SET state = 'running', pid = :pid, held_usd = :usd WHERE run_id = :id";
    this.sql.write(sql, { id, usd, pid: process.pid });
  }

  countLoss(id: number): void {
    this.sql.write("UPDATE jobs SET losses = losses + 1 WHERE run_id = :id", { id });
  }

  spend(id: number, usd: number): void {
    this.sql.write("UPDATE jobs SET held_usd = max(0, held_usd - :usd) WHERE run_id = :id", { id, usd });
  }

  release(id: number, state: RunState, error: string | null = null): void {
    const sql = "UPDATE jobs SET state = :state, error = :error, held_usd = 0 WHERE run_id = :id";
    this.sql.write(sql, { id, state, error });
  }
}
