import type { Sql } from "./sql.js";

const MAX_PER_OWNER = 1000;

/** Who is signed in to a hosted server. */
export class Sessions {
  constructor(private readonly sql: Sql) {}

  /** Also drops those that have run out, and an owner's oldest. */
  begin(id: string, owner: string, endsAt: number): void {
    this.sql.write("INSERT INTO sessions VALUES (:id, :owner, :endsAt)", { id, owner, endsAt });
    this.sql.write(
      `DELETE FROM sessions WHERE ends_at <= :now
         OR id IN (SELECT id FROM sessions WHERE owner = :owner ORDER BY rowid DESC LIMIT -1 OFFSET ${MAX_PER_OWNER})`,
      { owner },
    );
  }

  end(id: string): void {
    this.sql.write("DELETE FROM sessions WHERE id = :id", { id });
  }

  ownerOf(id: string): string | undefined {
    const sql = "SELECT owner FROM sessions WHERE id = :id AND ends_at > :now";
    return this.sql.rows<{ owner: string }>(sql, { id, now: Date.now() })[0]?.owner;
  }
}
