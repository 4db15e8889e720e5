import type { Call } from "../core/budget.js";
import type { Sql } from "./sql.js";

/** Every call to a paid service. */
export class Ledger {
  constructor(private readonly sql: Sql) {}

  add(call: Call): void {
    this.sql.write("INSERT INTO calls (at, usd, body) VALUES (:now, :usd, :body)", {
      usd: call.usd,
      body: JSON.stringify(call),
    });
  }

  /** Oldest first. */
  calls(since: number): (Call & { at: number })[] {
    return this.sql.bodies("SELECT json_set(body, '$.at', at) AS body FROM calls WHERE at >= :since ORDER BY id", {
      since,
    });
  }

  usd(since: number): number {
    return (
      this.sql.rows<{ usd: number }>("SELECT total(usd) AS usd FROM calls WHERE at >= :since", { since })[0]?.usd ?? 0
    );
  }
}
