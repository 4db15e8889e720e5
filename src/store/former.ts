import type { RunEvent } from "../core/event.js";
import type { Finding, Status } from "../core/finding.js";
import type { Sql } from "./sql.js";

/** An event that holds a finding, with the id of its row. */
interface Sighting {
  row: number;
  event: Extract<RunEvent, { finding: Finding }>;
}

/**
 * What a store held before format 5, when findings were known by their hazards. Each such finding keeps its row, id,
 * program and advice. It is found by that id, and its successor, which has the id of its bug, is listed in its place.
 */
export class Former {
  constructor(private readonly sql: Sql) {}

  /** Until it is over, findings lack what `identify` gives. */
  awaitsUpgrade(): boolean {
    return this.sql.rows("SELECT 1 FROM chores WHERE name = 'identify'").length > 0;
  }

  endUpgrade(): void {
    this.sql.write("DELETE FROM chores WHERE name = 'identify'", {});
  }

  /** By cause. */
  statuses(): Map<string, Status> {
    return this.sql.bodiesByKey("SELECT cause AS key, body FROM former_statuses");
  }

  sightings(): Sighting[] {
    const sql = "SELECT id AS key, body FROM events WHERE body ->> 'type' IN ('finding', 'mended')";
    return [...this.sql.bodiesByKey<number, Sighting["event"]>(sql)].map(([row, event]) => ({ row, event }));
  }

  rewrite({ row, event }: Sighting): void {
    this.sql.write("UPDATE events SET body = :body WHERE id = :row", { row, body: JSON.stringify(event) });
  }

  /** Takes a finding off the list. It `awaitsPolish` if its status is yet to reach the bug of its polished program. */
  supersede(finding: Finding, successor: string, awaitsPolish: boolean): void {
    const { id, rank, group } = finding;
    this.sql.write(
      `UPDATE findings SET successor = :successor, former_group = group_id, group_id = :group, rank = :rank,
         awaits_polish = :awaitsPolish, body = :body WHERE id = :id`,
      { id, successor, group, rank, awaitsPolish: Number(awaitsPolish), body: JSON.stringify(finding) },
    );
  }

  successorOf(id: string): string | undefined {
    const sql = "SELECT successor FROM findings WHERE id = :id AND successor IS NOT NULL";
    return this.sql.rows<{ successor: string }>(sql, { id })[0]?.successor;
  }

  /** The ids that the findings of a former group have now. */
  successorsIn(group: string): string[] {
    const sql = "SELECT successor FROM findings WHERE former_group = lower(:group)";
    return this.sql.rows<{ successor: string }>(sql, { group }).map(({ successor }) => successor);
  }

  /** Whether a listed finding still has the program of one that it succeeds, which was never polished. */
  isInherited({ id, program }: Finding): boolean {
    const formers = this.sql.bodies<Finding>("SELECT body FROM findings WHERE successor = :id", { id });
    return formers.some((former) => former.program === program);
  }

  awaitingPolish(tool: string): Finding[] {
    return this.sql.bodies("SELECT body FROM findings WHERE awaits_polish AND tool = :tool", { tool });
  }

  markPolished(id: string): void {
    this.sql.write("UPDATE findings SET awaits_polish = 0 WHERE id = :id", { id });
  }
}
